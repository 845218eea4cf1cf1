import { BrowserWindow, ipcMain } from 'electron';
import * as z from 'zod';
import {
  contract,
  type Events,
  type OperationName,
  type Reply,
  type Request,
} from '../../contract/operations';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { followTimeZone } from '../system/time-zone';

export type Handlers = {
  readonly [Name in OperationName]: (request: Request<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

/** A part of the app, with the operations that it answers. */
export interface Feature<Name extends OperationName> {
  readonly handlers: Pick<Handlers, Name>;
  /** Resolves once its own connections to the database are closed. */
  close?(): Promise<void>;
}

/** Wraps an action as the handler of an operation that returns nothing. */
export const voidHandler =
  <Argument>(action: (request: Argument) => unknown) =>
  async (request: Argument): Promise<Result<null>> => {
    await action(request);
    return ok(null);
  };

async function answer<Name extends OperationName>(
  handlers: Pick<Handlers, Name>,
  name: Name,
  request: unknown,
): Promise<Result<unknown>> {
  const parsed = contract[name].request.safeParse(request);
  if (!parsed.success) return refuse('bad-request', { detail: z.prettifyError(parsed.error) });
  followTimeZone();
  return (handlers as Handlers)[name](parsed.data as Request<Name>);
}

/** Answers the top frame of the app's page. `report` turns a handler's exception into a refusal. */
export function registerHandlers(
  handlers: Handlers,
  isAppUrl: (url: string) => boolean,
  report: (error: unknown) => Refusal,
): void {
  for (const name of Object.keys(contract) as OperationName[])
    ipcMain.handle(name, ({ senderFrame }, request: unknown) =>
      senderFrame?.parent === null && isAppUrl(senderFrame.url)
        ? answer(handlers, name, request).catch(report)
        : refuse('bad-request', { detail: 'foreign frame' }),
    );
}

export function emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.send(name, payload);
}

/** Handlers that wait for `target`, and pass each request on to it. */
export const forwardTo = <Name extends OperationName>(
  operations: Record<Name, unknown>,
  target: () => Promise<Feature<Name>>,
): Pick<Handlers, Name> =>
  Object.fromEntries(
    (Object.keys(operations) as Name[]).map((name) => [
      name,
      async (request: never) => (await target()).handlers[name](request),
    ]),
  ) as unknown as Pick<Handlers, Name>;
