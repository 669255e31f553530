import { isJson, type Json, part } from './migration';

// Format 1 kept the words that were withdrawn, replaced or undone, and hid them as it was read. Format 2 erases them.

/** What the entries show of the rows. */
export type Findings = {
  /** For each row that undoes, the last row before it whose story stands. */
  undoings: Map<number, number>;
  /** The words of passages that were mended or withdrawn. */
  replaced: Set<unknown>;
};

const WORDS = 'text words goal caption name by as where how title label said notation'.split(' ');

function blank(value: unknown, name: string): unknown {
  if (typeof value === 'string') return name === 'goal' ? '…' : WORDS.includes(name) ? '' : value;
  if (Array.isArray(value)) return value.map((item) => blank(item, name));
  if (!isJson(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, blank(part, key)]));
}

function struck(entry: Json): Json {
  return { ...Object.fromEntries(Object.entries(entry).map(([key, part]) => [key, blank(part, key)])), erased: true };
}

function withdrawn(entry: Json): Json {
  if (entry.kind === 'landfall') return { ...entry, text: '', erased: true };
  const signature = Object.entries(entry).filter(([key]) => ['by', 'name', 'whisper', 'thrown'].includes(key));
  return { ...struck(entry), ...Object.fromEntries(signature) };
}

function couldBeStruck({ kind, topic }: Json): boolean {
  return !['remark', 'aside', 'undoing', 'mending', 'handout'].includes(String(kind)) && topic !== 'seats';
}

/** A quotation stays if a record still has those words, and then names that record. */
function quoting(entry: Json, records: readonly Json[]): Json {
  const text = String(entry.text);
  const plain = text.replace(/[\u2068\u2069]/g, '');
  const quoted = !/^A \w+ is removed/.test(text) && records.find(({ words }) => plain.includes(`: “${words}”`));
  return quoted ? { ...entry, quotes: quoted.id } : { ...entry, text: text.replace(/: “.*$/s, '.') };
}

export function entriesOfFormat1() {
  const findings: Findings = { undoings: new Map(), replaced: new Set() };
  /** The entries that an undoing could still strike, oldest first, with their rows. */
  const standing = new Map<unknown, number>();
  const order: unknown[] = [];
  const undone = new Set<unknown>();
  const mendings = new Map<unknown, Json>();
  const invocations: Json[] = [];

  function survey(entry: Json, row = 0): void {
    if (entry.kind === 'mending') mendings.set(entry.entry, entry);
    if (entry.kind === 'invocation') invocations.push(entry);
    if (couldBeStruck(entry)) {
      standing.set(entry.id, row);
      order.push(entry.id);
    }
    if (entry.kind !== 'undoing') return;
    while (standing.has(entry.from)) {
      const id = order.pop();
      standing.delete(id);
      undone.add(id);
    }
    findings.undoings.set(row, standing.get(order.at(-1)) ?? 1);
  }

  function entries(records: readonly Json[]) {
    const ofKind = (kind: string) => records.filter((record) => record.kind === kind);
    const [threads, boundaries] = [ofKind('thread'), ofKind('boundary')];
    const pictures = new Set(ofKind('picture').map(({ id }) => id));
    const seats = ofKind('seat');
    function isOrphaned(entry: Json): boolean {
      const { holders } = part(entry, 'whisper');
      if (!Array.isArray(holders)) return false;
      return !seats.some(({ id }) => id === entry.seat) || !seats.some(({ holder }) => holders.includes(holder));
    }
    const lastInvocations = new Map(
      invocations.filter(({ id }) => !undone.has(id)).map(({ death, id }) => [death, id]),
    );

    return (entry: Json): Json => {
      const { kind, id, text } = entry;
      // Who is GM was never undone, so the notice of it stands.
      if (undone.has(id) && entry.topic !== 'gm') return struck(entry);
      const mending = mendings.get(kind === 'mending' ? entry.entry : id);
      if (mending && text !== mending.text) findings.replaced.add(text);
      if (kind === 'mending') return mending?.id === id && !undone.has(entry.entry) ? entry : { ...entry, text: '' };
      if (mending) return mending.text === '' ? withdrawn(entry) : { ...entry, text: mending.text };
      if (kind === 'invocation') return lastInvocations.get(entry.death) === id ? entry : withdrawn(entry);
      if (kind === 'handout') return pictures.has(entry.picture) ? entry : withdrawn(entry);
      if (kind === 'remark') return isOrphaned(entry) ? withdrawn(entry) : entry;
      if (kind === 'aside') return quoting(entry, boundaries);
      return kind === 'notice' && entry.topic === 'thread' ? quoting(entry, threads) : entry;
    };
  }

  return { survey, entries, findings };
}
