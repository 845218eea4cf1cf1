/** Runs jobs one at a time, in the order given. One that fails does not stop the next. */
export class SerialQueue {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(job: () => T | Promise<T>): Promise<T> {
    const work = this.#last.then(job);
    this.#last = Promise.allSettled([work]);
    return work;
  }
}
