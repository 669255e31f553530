import { all, type Limits, need, type Table, tableOf } from '../engine';
import { MAX_MARINERS } from '../features/crew/requirements.effects';
import { unpledged } from '../features/scores/tally.queries';
import { type Message, msg, type Phrase, reasonOf } from '../lib';
import { FATES, type Kind, ROLES, spentFates } from '../model';
import { crewOf, figuresOf, inPlay, isLive, marinersOf, ODYSSEUS, THE_FATES } from '../state';
import { belongsInFile, readerOf, type Saved } from './saved-file';
import { SYSTEMS } from './systems';

// Far above what play can make. Without these, a file could make a table whose every command stalls the server.
export const MAX_RECORDS = 20_000;
const MAX_OPEN = 1000;

function repeated(ids: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return ids.find((id) => seen.size === seen.add(id).size);
}

function* faultsOfContents(saved: Saved): Generator<Message> {
  const { records, owner } = saved;
  if (owner !== null && !records.some(({ kind, id }) => kind === 'seat' && id === owner))
    yield msg('owner-seat-which', 'Its owner is the seat “{owner}”, which is missing.', { owner });
  const reader = readerOf(saved);
  for (const record of records) {
    if (!belongsInFile(record, reader))
      yield msg('holds-which-never', 'It holds a “{kind}”, which is never saved in such a file.', {
        kind: record.kind,
      });
  }
  const record = repeated(records.map(({ kind, id }) => `${kind} “${id}”`));
  if (record) yield msg('appears-twice', 'The {record} appears twice.', { record });
}

function* faultsOfReference(table: Table): Generator<Message> {
  function* names(who: Phrase, kind: Kind, id: string | null): Generator<Message> {
    if (id !== null && !table[kind].has(id))
      yield msg('names-which-missing', '{who} names the {sort} “{id}”, which is missing.', { who, sort: kind, id });
  }
  const holds = (who: Phrase, seat: string) => names(who, 'seat', seat === THE_FATES ? null : seat);
  if (table.seat.has(THE_FATES)) yield msg('no-seat-id', 'No seat can have the id “{fates}”.', { fates: THE_FATES });
  for (const kind of ['voyage', 'offices'] as const)
    if (table[kind].size === 0) yield msg('no-record', 'It has no “{kind}” record.', { kind });
  if (table.character.get(ODYSSEUS)?.type !== 'odysseus') yield msg('odysseus-missing', 'Odysseus is missing.');

  const { gm, keeper } = need(table, 'offices');
  const { castFor, island } = need(table, 'voyage');
  for (const seat of [gm, keeper, castFor]) yield* names(msg('table', 'The table'), 'seat', seat);
  yield* names(msg('voyage', 'The voyage'), 'island', island);
  for (const character of all(table, 'character')) {
    yield* names(character.name, 'seat', character.seat);
    if (character.type === 'odysseus' && character.id !== ODYSSEUS)
      yield msg('second-odysseus', 'It has a second Odysseus.');
    const qualities = [
      ...character.epithets,
      ...character.vulnerabilities,
      ...(character.type === 'odysseus' ? character.motivations : []),
    ];
    const twice = repeated(qualities.map(({ id }) => id));
    if (twice)
      yield msg('sheet-uses-id', 'The sheet of {name} uses the id “{twice}” twice.', { name: character.name, twice });
  }
  for (const conflict of all(table, 'conflict')) {
    for (const role of ROLES) {
      yield* names(msg('conflict', 'A conflict'), 'character', conflict[role].character);
      yield* holds(msg('conflict', 'A conflict'), conflict[role].seat);
      if (conflict.stage === 'placing')
        yield* names(msg('conflict', 'A conflict'), 'character', conflict[role].offering?.character ?? null);
    }
  }
  for (const reveal of all(table, 'reveal'))
    for (const role of ROLES) yield* holds(msg('last-roll', 'The last roll'), reveal[role].seat);
  for (const { character, owing } of all(table, 'debt')) {
    yield* names(msg('choice', 'A choice'), 'character', character);
    if (owing.type === 'epithet') yield* names(msg('choice', 'A choice'), 'character', owing.owner);
  }
  for (const { id } of all(table, 'momentum')) yield* names(msg('momentum', 'Momentum'), 'character', id);
  for (const { seat } of all(table, 'spotlight')) yield* names(msg('spotlight', 'The spotlight'), 'seat', seat);
  for (const { id } of all(table, 'purse')) yield* names(msg('purse', 'A purse'), 'seat', id);
  for (const { seat } of [...all(table, 'pledge'), ...all(table, 'recruit')])
    yield* names(msg('a-pledge', 'A pledge'), 'seat', seat);
  for (const { character } of all(table, 'pledge')) yield* names(msg('a-pledge', 'A pledge'), 'character', character);
  // A portrait may name nobody, since it outlasts its character for as long as their removal can be taken back.
  for (const { of } of all(table, 'picture'))
    if (of.type === 'handout') yield* names(msg('handout', 'A handout'), 'island', of.island ?? null);
  const sitter = repeated(all(table, 'picture').flatMap(({ of }) => (of.type === 'portrait' ? of.character : [])));
  if (sitter)
    yield msg('two-portraits', '{name} has two portraits.', {
      name: table.character.get(sitter)?.name ?? msg('character', 'A character'),
    });
}

function* faultsOfSize(table: Table, limits: Limits): Generator<Message> {
  const counts = {
    seats: [table.seat.size, limits.seats],
    figures: [figuresOf(table).length, limits.figures],
    // Corrections can bring the lost back to a ship that is already full.
    mariners: [marinersOf(table).length + table.recruit.size, 2 * MAX_MARINERS],
    conflicts: [table.conflict.size, MAX_OPEN],
    pledges: [table.pledge.size, MAX_OPEN],
  } as const;
  for (const [what, [count, most]] of Object.entries(counts)) {
    if (count > most)
      yield msg('server-allows', 'It has {count} {what}, and this server allows {most}.', { count, what, most });
  }
}

function* faultsOfPlay(table: Table): Generator<Message> {
  const { phase, island, ending, options } = need(table, 'voyage');
  if ((phase === 'ended') !== (ending !== null)) yield msg('ending-not-match', 'Its ending does not match its phase.');
  if ((phase === 'island' || phase === 'reckoning') && island === null)
    yield msg('ashore-no-island', 'It is ashore on no island.');
  if ((phase === 'reckoning') !== (table.reckoning.size === 1))
    yield msg('reckoning-not-match', 'Its reckoning does not match its phase.');
  if (phase !== 'reckoning' && table.pledge.size + table.recruit.size > 0)
    yield msg('pledges-outside-reckoning', 'It has pledges outside a reckoning.');
  if (phase !== 'island' && table.conflict.size > 0)
    yield msg('conflicts-away-island', 'It has conflicts away from an island.');
  if (phase === 'crossroads' && crewOf(table).every(({ scores }) => spentFates(scores).length < 2))
    yield msg('waits-ending-not', 'It waits for an ending that is not due.');
  for (const seat of all(table, 'seat')) {
    if (FATES.some((fate) => unpledged(table, seat.id)[fate] < 0))
      yield msg('pledged-points-not', '{name} has pledged points that they do not have.', { name: seat.name });
  }

  const answered = {
    toll: 'take-the-blow',
    mariner: 'dantes-crew',
    stripping: 'stripping',
    epithet: 'epithets-at-stake',
  } as const;
  if (all(table, 'debt').some(({ owing }) => !options.includes(answered[owing.type])))
    yield msg('waits-choice-options', 'It waits for a choice that its options do not offer.');

  const [live, another] = all(table, 'conflict').filter(isLive);
  if (table.contest.size > 0 && (live || phase !== 'island'))
    yield msg('contest-no-free', 'It has a contest with no free stage.');
  for (const system of Object.values(SYSTEMS)) yield* system.faults(table);
  if (another) yield msg('two-conflicts-live', 'Two conflicts are live at once.');
  for (const { active, resisting, stage, roll, deathblow } of all(table, 'conflict')) {
    const absent = inPlay(table.character.get(active.character)) ?? inPlay(table.character.get(resisting.character));
    if (absent) yield msg('conflict-cannot-go', 'A conflict cannot go on: {reason}', { reason: reasonOf(absent) });
    if (active.character === resisting.character)
      yield msg('character-conflict-themselves', 'A character is in conflict with themselves.');
    if (stage === 'slaying' ? deathblow !== 'falling' : deathblow && stage !== 'revealed')
      yield msg('fight-lost-track', 'A fight has lost track of its last blow.');
    if (roll === null && stage !== 'waiting' && stage !== 'gathering')
      yield msg('conflict-lost-roll', 'A conflict has lost its roll.');
  }
  const reveal = table.reveal.get('reveal');
  if (live?.stage === 'revealed') {
    const matches =
      reveal?.owes &&
      reveal.conflict === live.id &&
      ROLES.every((role) => reveal[role].character === live[role].character);
    if (!matches) yield msg('live-conflict-lost', 'The live conflict has lost its reveal.');
  } else if (reveal?.owes && (reveal.owes === 'twist' || reveal.verdict.outcome !== 'unresolved')) {
    yield msg('last-roll-waits', 'The last roll waits to be told, but its conflict is over.');
  }
}

/** The first reason why the rules could not play on from these records, or null. Each check leans on those before it. */
export function validateSave(saved: Saved, limits: Limits): Message | null {
  for (const fault of faultsOfContents(saved)) return fault;
  const table = tableOf(saved.records);
  for (const faults of [faultsOfReference(table), faultsOfSize(table, limits), faultsOfPlay(table)]) {
    for (const fault of faults) return fault;
  }
  return null;
}
