// Deals the tasks of one call to this thread and its helpers, as each becomes free. The threads share no memory, so a
// helper has a port for the length of the call. Any thread can do any task, with the same result. So whatever a helper
// is slow to do, or fails at, is done here, and fails here if it must.
import { afterSecondsAwake, holdOpen, nextTask, within, type Steps } from '../base/tasks';
import type { Helper } from './operation';

/** How a thread does each kind of task. Tasks and results are plain data. A task may be left at any `yield`. */
export type Performers = Record<string, (task: never) => Steps<unknown>>;

/** A task or a result may have this. */
export interface Parcel {
  /** Buffers that go to the other thread without a copy. A task that is taken back has lost them. */
  handedOver?: ArrayBuffer[];
}

const buffersOf = (value: unknown): ArrayBuffer[] => (value as Parcel).handedOver ?? [];

type ResultOf<Perform> = Perform extends (task: never) => Steps<infer Result> ? Result : never;

interface Assignment {
  id: number;
  kind: string;
  task: unknown;
}

/** To a helper: a task, the id of one to leave, or `null` at the end of the call. */
type Order = Assignment | number | null;

interface Report {
  id: number;
  result: unknown;
}

interface Member {
  helper: Helper;
  port: MessagePort;
  /** Settles when its part in the call is over. */
  ended: Promise<unknown>;
  /** What it has been dealt and has not answered. It is at work on the first. */
  hand: Assignment[];
  /** It is dealt nothing until it is heard from. */
  isLate?: boolean;
}

/** One task to work on and one to follow, since this thread deals only between the steps of its own. */
const HAND_SIZE = 2;
/** Within a task, a thread reads its messages this often. */
const LISTEN_MILLISECONDS = 4;
/** An idle dealer waits for an answer twice as long as its own longest task took, and this much more. */
const GRACE_MILLISECONDS = 2;
/** A helper that has not left a call this long after its end is taken for dead. */
const PATIENCE_SECONDS = 3;

/** Lets this thread read its messages. In Node, `nextTask` takes as long as a small task does. */
function listen(): Promise<void> {
  return typeof setImmediate === 'function' ? new Promise((resolve) => setImmediate(resolve)) : nextTask();
}

export class Team<Kinds extends Performers> {
  private readonly members = new Set<Member>();
  private readonly results = new Map<number, unknown>();
  private undealt: Assignment[] = [];
  private lastId = 0;
  /** The ids up to this are of earlier rounds. */
  private lastOldId = 0;
  /** Of those done here, in milliseconds. */
  private longestTask = 0;
  private onNews?: (hasNews: true) => void;

  /** `invite` starts a call on the helper that hands the port to `assist`. */
  add(helper: Helper, invite: (port: MessagePort) => Promise<unknown>): void {
    const { port1: port, port2 } = new MessageChannel();
    const leave = (): void => {
      port.close();
      this.members.delete(member);
      this.undealt.unshift(...member.hand);
      this.onNews?.(true);
    };
    const member: Member = { helper, port, hand: [], ended: invite(port2).then(leave, leave) };
    port.onmessage = ({ data }: MessageEvent<Report>) => this.hear(member, data);
    this.members.add(member);
  }

  /** One round. The dearest tasks should come first. Task 0 is done here, and each helper starts with the next. */
  *run<Kind extends keyof Kinds & string>(
    performers: Kinds,
    kind: Kind,
    tasks: Parameters<Kinds[Kind]>[0][],
  ): Steps<ResultOf<Kinds[Kind]>[]> {
    const { members, results } = this;
    this.lastOldId = this.lastId;
    results.clear();
    const all = tasks.map((task) => ({ id: ++this.lastId, kind, task }));
    const openers = [...members].map((member, i) => this.give(member, all[i + 1]));
    this.undealt = all.filter((_, i) => i > 0 && !openers[i - 1]);
    for (const member of members) this.fillHand(member);

    for (let own: Assignment | undefined = all[0]; results.size < all.length; own = this.take()) {
      own ??= yield* this.takeOverdue(2 * this.longestTask + GRACE_MILLISECONDS);
      if (!own) continue;
      const [{ id }, start] = [own, performance.now()];
      const report = yield* attempt(performers, own, () => !results.has(id));
      if (report) results.set(id, report.result);
      this.longestTask = Math.max(this.longestTask, performance.now() - start);
      if (members.size > 0 && results.size < all.length) yield listen();
    }
    return all.map(({ id }) => results.get(id) as ResultOf<Kinds[Kind]>);
  }

  /** Stops the helpers, whether the call has ended, failed or been aborted. */
  dismiss(): void {
    for (const { helper, port, ended } of this.members) {
      port.onmessage = null;
      port.postMessage(null satisfies Order);
      void ended.then(afterSecondsAwake(PATIENCE_SECONDS, helper.retire));
    }
  }

  private give(member: Member, assignment?: Assignment): boolean {
    if (!assignment || member.isLate) return false;
    member.hand.push(assignment);
    member.port.postMessage(assignment satisfies Order, buffersOf(assignment.task));
    return true;
  }

  private fillHand(member: Member): void {
    while (member.hand.length < HAND_SIZE && this.give(member, this.undealt[0])) this.undealt.shift();
  }

  private hear(member: Member, { id, result }: Report): void {
    member.hand = member.hand.filter((each) => each.id !== id);
    member.isLate = false;
    if (id > this.lastOldId && !this.results.has(id)) this.results.set(id, result);
    this.fillHand(member);
    this.onNews?.(true);
  }

  /** The next task, or else one that a helper has not begun. */
  private take(): Assignment | undefined {
    if (this.undealt.length > 0) return this.undealt.shift();
    const member = [...this.members].find(({ hand }) => hand.length > 1);
    const assignment = member?.hand.pop();
    if (assignment) member?.port.postMessage(assignment.id satisfies Order);
    return assignment;
  }

  /** Waits for news. If there is none, this thread races a helper for its task. */
  private *takeOverdue(milliseconds: number): Steps<Assignment | undefined> {
    if (yield within(milliseconds, new Promise((resolve) => (this.onNews = resolve)))) return undefined;
    const member = [...this.members].find(({ hand }) => hand.length > 0);
    if (member) member.isLate = true;
    return member?.hand.pop();
  }
}

/** What a helper does with its port, until the call is over. */
export function* assist(port: MessagePort, performers: Performers): Steps<void> {
  let hand: Assignment[] = [];
  let isOver = false;
  let wake: ((value?: unknown) => void) | undefined;
  const close = holdOpen(port);
  port.onmessage = ({ data: order }: MessageEvent<Order>) => {
    if (order === null) isOver = true;
    else hand = typeof order === 'number' ? hand.filter(({ id }) => id !== order) : [...hand, order];
    wake?.();
  };
  try {
    while (!isOver) {
      const [first] = hand;
      const report = first && (yield* attempt(performers, first, () => !isOver && hand[0] === first));
      if (report) {
        hand.shift();
        port.postMessage(report, buffersOf(report.result));
      }
      // The next task may have been taken back meanwhile.
      if (!isOver) yield hand.length > 0 ? listen() : new Promise((resolve) => (wake = resolve));
    }
  } finally {
    close();
  }
}

/** Does a task, and reads this thread's messages now and then. It gives nothing if the task ceases to be wanted. */
function* attempt(
  performers: Performers,
  { id, kind, task }: Assignment,
  isWanted: () => boolean,
): Steps<Report | undefined> {
  const steps = performers[kind](task as never);
  for (let listened = performance.now(); isWanted();) {
    const step = steps.next();
    if (step.done) return { id, result: step.value };
    const isDue = performance.now() > listened + LISTEN_MILLISECONDS;
    yield isDue ? listen() : undefined;
    if (isDue) listened = performance.now();
  }
  return undefined;
}
