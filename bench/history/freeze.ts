// Each of the first two functions runs in the app, so it can use nothing from this file.

function startMeter() {
  const meter = (globalThis.freezeMeter = { last: performance.now(), longest: 0 });
  meter.timer = setInterval(() => {
    const now = performance.now();
    meter.longest = Math.max(meter.longest, now - meter.last);
    meter.last = now;
  }, 4);
}

function stopMeter() {
  const { timer, last, longest } = globalThis.freezeMeter;
  clearInterval(timer);
  return Math.max(longest, performance.now() - last);
}

/** The longest that the page, and the main process, could not run a timer during `action`, in ms. */
export async function longestFreeze(app, action) {
  const places = [app.page, app.electron];
  await Promise.all(places.map((place) => place.evaluate(startMeter)));
  await action();
  const [page, main] = await Promise.all(places.map((place) => place.evaluate(stopMeter)));
  return { page, main };
}
