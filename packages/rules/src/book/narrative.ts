import type { Table } from '../engine';
import { labelled, listOf, type Message, msg, type Phrase, quoted, series } from '../lib';
import { type Entry, type EntryOf, FATES, type Fate } from '../model';
import { atPlace, basicsOf, ENDINGS, marinersOf, ODYSSEUS, THE_FATES } from '../state';
import { type Block, type Line, run, scoresLine } from './blocks';
import { noticeOf } from './notices';
import { sentence, subject, type Teller } from './phrases';
import { attemptOf, diceOf, outcomeOf, type Roll, tiesOf, wantOf } from './rolls';

/** A passage of this many characters is taken to have said how a roll came out. */
const TELLING = 60;
/** The narrator starts a new paragraph after this many. */
const PARAGRAPH = 300;

const WHITHER: Record<Fate, [lower: Message, higher: Message]> = {
  mortality: [msg('book-nearer', 'nearer to his death'), msg('book-further', 'further from his death')],
  wanderlust: [msg('book-more', 'more ready to be still'), msg('book-hungrier', 'hungrier for the sea')],
};

const LEGACIES = ['fulfilled', 'advanced', 'given-up', 'open'] as const;

type Deed = EntryOf<'deed'>;

/** What a contest is about, if this is its first deed. Format 1 kept only the title's words. */
function goalOpenedBy({ system, title, workings }: Deed): string | undefined {
  if (typeof title !== 'string')
    return ['war-opens', 'feat-opens'].includes(title.code) ? String(title.values?.goal) : undefined;
  if (system === 'words') return /^A war of words: (.*)/s.exec(title)?.[1];
  return workings.some(({ dice }) => dice.length) ? undefined : /^(?!Round )[^:]+: (.*)/s.exec(title)?.[1];
}

function withoutRound(title: Phrase): Phrase {
  const deed = typeof title === 'object' && title.code === 'in-round' && title.values?.deed;
  return typeof deed === 'object' && 'code' in deed ? deed : title;
}

/** Tells one chapter's entries, in order. */
class Narrator {
  readonly blocks: Block[] = [];
  /** The lines to remember, which close the chapter. */
  readonly refrains: Block[] = [];
  /** Whether the last block is a paragraph of the narrator's, which can take another sentence. */
  #speaking = false;
  #margin: Line[] = [];
  #hasMet = false;
  #wasEntrance = false;
  #place = '';
  /** Each conflict's latest roll. */
  readonly #rolls = new Map<string, Roll>();
  #ties = 0;
  #contest: Deed | null = null;

  constructor(
    readonly table: Table,
    readonly entries: readonly Entry[],
    readonly teller: Teller,
  ) {}

  #add(block: Block): void {
    const margin = [...this.#margin, ...(block.margin ?? [])];
    this.blocks.push(margin.length ? { ...block, margin } : block);
    this.#margin = [];
    this.#speaking = false;
  }

  #note(line: Line): void {
    const last = this.blocks.pop();
    if (last) this.blocks.push({ ...last, margin: [...(last.margin ?? []), line] });
    else this.#margin.push(line);
  }

  /** A paragraph that the editor has revised takes in nothing that they have not seen. */
  #tell(entry: Entry, text: string, { opens = false } = {}): void {
    if (!text) return;
    const [last, about] = [
      this.blocks.at(-1),
      'quotes' in entry && entry.quotes ? [entry.id, entry.quotes] : [entry.id],
    ];
    const said = last?.lines[0]?.[0]?.text ?? '';
    const revision = this.table.revision.get(last?.id ?? '');
    const joins = this.#speaking && !opens && said.length < PARAGRAPH && (revision?.about.includes(entry.id) ?? true);
    if (last && joins)
      this.blocks.splice(-1, 1, {
        ...last,
        lines: [[run(`${said} ${text}`)]],
        about: [...(last.about ?? []), ...about],
      });
    else this.#add({ id: entry.id, look: 'passage', lines: [[run(text)]], about });
    this.#speaking = true;
  }

  /** The next entry after `at` that a reader would notice. */
  #next(at: number): Entry | undefined {
    for (let place = at + 1; place < this.entries.length; place++) {
      const entry = this.entries[place];
      if (entry && ['passage', 'question', 'roll', 'deed', 'handout', 'loss'].includes(entry.kind)) return entry;
    }
    return undefined;
  }

  #roll(roll: Roll, next: Entry | undefined): void {
    const earlier = this.#rolls.get(roll.conflict);
    const goesOn = earlier?.verdict.outcome === 'unresolved' && earlier.active.character === roll.active.character;
    const isLatest = [...this.#rolls.values()].at(-1) === earlier;
    this.#rolls.delete(roll.conflict);
    this.#rolls.set(roll.conflict, roll);
    if (!goesOn || !isLatest) {
      const again = earlier !== undefined && (roll.combat !== null || earlier.goal === roll.goal);
      this.#tell(roll, attemptOf(this.table, roll, again, this.teller), { opens: !(again && roll.combat) });
    }
    const isTie = roll.verdict.outcome === 'unresolved';
    // Whoever changed the scene after an earlier tie has said enough.
    this.#ties += Number(isTie && !(goesOn && this.#ties === 0));
    if (!(isTie && next?.kind === 'roll' && next.conflict === roll.conflict)) {
      const isTold = next?.kind === 'passage' && next.voice === 'outcome' && next.text.length >= TELLING;
      this.#tell(
        roll,
        [this.#ties ? tiesOf(this.#ties, this.teller) : '', isTold ? '' : outcomeOf(roll, this.teller)]
          .join(' ')
          .trim(),
      );
      this.#ties = 0;
    }
    this.#note(diceOf(roll));
  }

  /** Of a war of words or a feat, the book tells the beginning and the end, and whatever was said between. */
  #deed(deed: Deed, at: number): void {
    const { system, title, workings } = deed;
    const goal = goalOpenedBy(deed);
    const later = this.entries.slice(at + 1).find(({ kind }) => kind === 'deed' || kind === 'roll');
    const closes = later?.kind !== 'deed' || later.system !== system || goalOpenedBy(later) !== undefined;
    if (goal !== undefined)
      this.#tell(deed, this.teller.say(system === 'words' ? 'war' : 'feat', { goal: sentence(goal) }), { opens: true });
    else if (closes || !this.#contest) this.#tell(deed, sentence(this.teller.word(withoutRound(title))));
    this.#contest = closes ? null : deed;
    const dice = workings.flatMap(({ dice }) => dice).filter(({ fate }) => fate !== 'spare');
    if (system === 'words' && dice.length)
      this.#note(dice.flatMap(({ face }) => [run(String(face), 'active'), run(' ')]));
    if (closes) for (const { label, said } of deed.gauges) this.#note([run(this.teller.word(labelled(label, said)))]);
  }

  #scores(entry: EntryOf<'scores'>): void {
    const { name, character, cause, from, to } = entry;
    if (cause === 'reckoning' && character === ODYSSEUS && FATES.every((fate) => to[fate] > 0) && this.#place) {
      const moves = FATES.flatMap((fate) =>
        to[fate] === from[fate] ? [] : (WHITHER[fate][Number(to[fate] > from[fate])] ?? []),
      );
      const place = subject(this.#place);
      this.#tell(
        entry,
        this.teller.say(moves.length ? 'leaves' : 'unchanged', { place, how: this.teller.word(listOf(moves)) }),
        {
          opens: true,
        },
      );
    }
    const line = scoresLine(this.teller.language, to, cause === 'start' ? undefined : from);
    if (line.length) this.#note([run(this.teller.word(labelled(name, ''))), ...line]);
  }

  #passage({ id, voice, as, by, seat, text }: EntryOf<'passage'>): void {
    const words = run(text, 'prose');
    const margin = seat === THE_FATES ? undefined : [[run(by, 'teller')]];
    // "Talos: Talos ducks" would say it twice.
    const lines = [
      as && !text.startsWith(as)
        ? [run(this.teller.word(labelled(as, '')).trimEnd(), 'teller'), run(' '), words]
        : [words],
    ];
    if (voice === 'remember') this.refrains.push({ id, look: 'verse', lines: [[words]], margin, about: [id] });
    else this.#add({ id, look: 'passage', lines, margin, about: [id] });
  }

  #ending({ id, fate, where, text, motivations = [] }: EntryOf<'ending'>): void {
    const place = this.teller.word(atPlace(where));
    const crew = marinersOf(this.table).map(({ name }) => name);
    const left = crew.length ? this.teller.say('survivors', { who: this.teller.several(crew) }) : '';
    const words = [text || `${this.teller.say('ends', { place })} ${this.teller.word(ENDINGS[fate].line)}`, left]
      .join(' ')
      .trim();
    this.#add({ id, look: 'passage', lines: [[run(words)]], about: [id] });
    const lines = LEGACIES.flatMap((standing) => {
      const wants = motivations.flatMap((one) => (one.standing === standing ? wantOf(one.words, this.teller) : []));
      return wants.length
        ? [
            [
              run(
                this.teller.say(standing, {
                  words: wants.reduce((first, next) =>
                    this.teller.word(msg('book-wants', '{first}; {next}', { first, next })),
                  ),
                }),
              ),
            ],
          ]
        : [];
    });
    if (lines.length) this.#add({ id: `${id}-legacy`, look: 'verse', lines, about: [id] });
  }

  hear(entry: Entry, at: number): void {
    const { id } = entry;
    if (entry.kind !== 'notice') this.#wasEntrance = false;
    const add = (look: Block['look'], line: Line, also: string[] = []) =>
      this.#add({ id, look, lines: [line], about: [id, ...also] });
    if (entry.kind === 'passage') this.#passage(entry);
    else if (entry.kind === 'roll') this.#roll(entry, this.#next(at));
    else if (entry.kind === 'deed') this.#deed(entry, at);
    else if (entry.kind === 'scores') this.#scores(entry);
    else if (entry.kind === 'ending') this.#ending(entry);
    else if (entry.kind === 'invocation') add('invocation', [run(entry.words)], [entry.death]);
    else if (entry.kind === 'loss') {
      const { name, how, fate } = entry;
      const place = atPlace(entry.where);
      const loss =
        fate === 'mortality'
          ? msg('book-dies', 'So {name} dies {place}, {how}.', { name, place, how })
          : msg('book-stays', 'So {name} stays ashore {place}, {how}.', { name, place, how });
      add('loss', [run(this.teller.word(loss), fate)]);
    } else if (entry.kind === 'landfall') {
      this.#place = entry.name;
      if (entry.text) add('passage', [run(entry.text, 'prose')]);
      else this.#tell(entry, this.teller.say('landfall', { place: subject(entry.name) }));
    } else if (entry.kind === 'notice') {
      const opens = entry.topic === 'figure' && at > 1 && !this.#wasEntrance;
      this.#tell(entry, noticeOf(entry, !this.#hasMet, this.teller), { opens });
      this.#wasEntrance = entry.topic === 'figure';
      this.#hasMet ||= this.#wasEntrance;
    } else if (entry.kind === 'question') {
      // One that was answered aloud would be left hanging.
      const next = this.#next(at);
      if (next?.kind === 'passage' && next.by === entry.to) add('notice', [run(entry.text, 'prose')]);
    } else if (entry.kind === 'handout') {
      const { picture, caption } = entry;
      this.#add({
        id,
        look: 'figure',
        lines: [
          [run(caption || this.teller.word(msg('picture-from', 'A picture from {player}', { player: entry.by })))],
        ],
        picture,
        about: [id, picture],
      });
    } else if (entry.kind === 'throw') {
      const { notation, label, total } = entry.thrown;
      const dice = series([notation, label && quoted(label)]);
      const values = { player: entry.by, dice, total: String(total).replace('-', '−') };
      this.#note([run(this.teller.word(msg('book-rolls', '{player} rolls {dice}: {total}', values)))]);
    }
  }
}

/** One chapter. Its phrasing depends only on what came before, so later play does not change it. */
export function narrate(table: Table, told: readonly Entry[], teller: Teller): Block[] {
  // The stock words for a tie would keep a run of ties from being folded.
  const entries = told.filter((entry) => entry.kind !== 'passage' || !basicsOf(table).ties.includes(entry.text));
  const narrator = new Narrator(table, entries, teller);
  for (const [at, entry] of entries.entries()) narrator.hear(entry, at);
  return [...narrator.blocks, ...narrator.refrains];
}
