import type { Lexeme } from '../../../model/records/war-of-words';
import type { Deed, Named, Voice } from '../reading/reader';
import { type Mention, next, onward, within } from '../reading/spans';
import {
  BEING,
  CONJUNCTIONS,
  DENIALS,
  DETERMINERS,
  FIRST_PERSON,
  HAVING,
  isAdverb,
  isSmall,
  MODALS,
  OBJECTS,
  PREPOSITIONS,
  SUBJECTS,
  SUBORDINATORS,
} from './grammar';
import { pronounFor, pronounOf } from './people';
import { before, type Token } from './tokens';
import { ADDRESSING, guessRoot, HEDGING, LEADING_UP, rootOf, SAYING, WISHING } from './verbs';

export type Wording = {
  tokens: readonly Token[];
  speaker: Named;
  names: readonly Mention<Named>[];
  listed: readonly Mention<Lexeme>[];
  opponents: readonly Named[];
};

type Walk = Wording & {
  firstPerson: boolean;
  voices: Voice[];
  deeds: Deed[];
  voice: Voice;
  /** A verb is `due` after its subject, and `possible` where a clause may begin. After “am”, only one in -ing will do. */
  verb: 'due' | 'ongoing' | 'possible' | null;
  /** The latest deed of this sentence. */
  last: Deed | undefined;
};

export function isFirstPerson(tokens: readonly Token[]): boolean {
  return tokens.some(({ key, quoted }) => !quoted && FIRST_PERSON.has(key));
}

export function isSpeech({ word }: Pick<Deed, 'word'>): boolean {
  return ADDRESSING.has(word) || SAYING.has(word);
}

const keyAt = ({ tokens }: Walk, at: number) => tokens[at]?.key ?? '';
const nameAt = ({ names }: Walk, at: number) => names.find((name) => within(at, name));

function isPerson(walk: Walk, at: number): boolean {
  return OBJECTS.has(keyAt(walk, at)) || nameAt(walk, at + Number(keyAt(walk, at) === 'the')) !== undefined;
}

/** The verb at a place. Unless one is `due`, a word that the reader does not know needs an object to pass for one. */
function verbAt(walk: Walk, at: number, due: boolean): Deed | undefined {
  const { tokens, firstPerson } = walk;
  const key = keyAt(walk, at);
  const following = next(tokens, at + 1);
  const found = walk.listed.find(({ start }) => start === at);
  if (tokens[at]?.possessive || (!due && nameAt(walk, at))) return undefined;
  const word = found?.thing.word ?? rootOf(key);
  if (!due) {
    // “With gifts and promises”, “sword and shield”, “hand on heart”, “charmed by her”.
    if (firstPerson && word !== key && key.endsWith('s')) return undefined;
    if (/^(?:shield|guard|charm|help)$/.test(key) && !following && walk.last?.end !== at - 1) return undefined;
    if (/^(?:hand|head|face|bow)s?$/.test(key) && /^(?:in|on|held|drawn|raised)$/.test(following)) return undefined;
    if (following === 'by' && word !== key && !key.endsWith('s')) return undefined;
  }
  if (found) return { start: at, end: found.end, word: found.thing.word, entry: found.thing };
  if (isSmall(key) && !(due && /^(?:back|like|down|round)s?$/.test(key))) return undefined;
  const governs = following !== '' && (isPerson(walk, at + 1) || DETERMINERS.has(following));
  const likely = word !== undefined || ((due || governs) && /^\p{L}{2,30}$/u.test(key));
  return likely ? { start: at, end: at + 1, word: word ?? guessRoot(key) } : undefined;
}

/** How many words lead up to the verb that matters, as “try my best to” and “sort of” do. */
function leadUp(walk: Walk, at: number): number {
  const key = keyAt(walk, at);
  const root = rootOf(key) ?? key;
  const rest = onward(walk.tokens, at + 1);
  if (/^(?:sort|kind)$/.test(key) && rest.startsWith('of ')) return 2;
  const effort = root === 'make' && /^(?:\S+ ){1,3}(?:attempt|effort) to /.exec(rest);
  if (effort) return effort[0].split(' ').length;
  if (key === 'see' && /^(?:if|whether) (?:i|we) can\b/.test(rest)) return 4;
  // “Me and Elpenor haul it up”.
  const partner = key === 'me' && rest.startsWith('and ') ? nameAt(walk, at + 2) : undefined;
  if (partner) return partner.end - at;
  if (HEDGING.has(root) && /^(?:that )?(?:i|we)\b/.test(rest)) return rest.startsWith('that') ? 2 : 1;
  if (/^(?:go|come)$/.test(key) && rootOf(next(walk.tokens, at + 1)) === next(walk.tokens, at + 1)) return 1;
  if (!LEADING_UP.has(root) && !HAVING.has(key) && !/^(?:do|does|did|about)$/.test(key)) return 0;
  const [words = '', joint] =
    /^(?:(?:(?:my|his|her|our) best|hard|again|once more|ahead|off|on|\S+ly) )*(to |and |by |(?=\S+ing\b))/.exec(
      rest,
    ) ?? [];
  const length = words.split(' ').length;
  if (joint === undefined) return 0;
  const target = at + length;
  return isAdverb(keyAt(walk, target)) ||
    keyAt(walk, target) === 'not' ||
    (!nameAt(walk, target) && verbAt(walk, target, true))
    ? length
    : 0;
}

/** Whether a word names the speaker as the one who acts. */
function isSelf(walk: Walk, at: number): boolean {
  const key = keyAt(walk, at);
  if (key === 'i' || key === 'we') return true;
  if (key === 'me') return before(walk.tokens, at) === 'let ';
  const name = nameAt(walk, at);
  const opening = walk.verb !== null || (!walk.last && !PREPOSITIONS.has(keyAt(walk, at - 1)));
  if (name)
    return (
      name.thing === walk.speaker &&
      opening &&
      !walk.tokens[name.end - 1]?.possessive &&
      !BEING.has(keyAt(walk, at - 1))
    );
  if (walk.firstPerson || !opening || (key !== 'he' && key !== 'she') || walk.voice === 'aside') return false;
  const named = walk.names.some(({ thing }) => thing === walk.speaker);
  return !named || !walk.opponents.some((one) => pronounOf(one) === pronounFor(key) && key === 'she');
}

/** In “I tell her I will fight”, the second “I” is a part of what is told. */
function takeSubject(walk: Walk, at: number): void {
  const { tokens, voice, last } = walk;
  const previous = keyAt(walk, at - 1);
  const joined = Boolean(tokens[at]?.opens) || CONJUNCTIONS.has(previous);
  const narrates = keyAt(walk, at) !== 'we' && !MODALS.has(next(tokens, at + 1)) && !BEING.has(next(tokens, at + 1));
  const reported = { word: rootOf(previous) ?? '' };
  if (before(tokens, at).endsWith('if only ')) return;
  const told =
    voice === 'told'
      ? !(joined && narrates)
      : !joined &&
        walk.verb === null &&
        (voice === 'other'
          ? isSpeech(reported) || HEDGING.has(reported.word)
          : last && (isSpeech(last) || /^(?:wish|hope|imagine|dream)$/.test(last.word)));
  if (told) walk.verb = null;
  else walk.verb = 'due';
  walk.voice = told ? (voice === 'other' ? voice : 'told') : 'own';
}

/** After something told, whether “and …” or a comma comes back to what the speaker does. */
function resumes(walk: Walk, at: number): boolean {
  const { tokens } = walk;
  const start = tokens.findIndex(({ key }, place) => place >= at && !isAdverb(key) && !CONJUNCTIONS.has(key));
  const key = keyAt(walk, start);
  const verb = verbAt(walk, start, false);
  const parted = Boolean(tokens[at]?.opens);
  if (!verb)
    return (
      parted &&
      (start < 0 || /^(?:for|with|my|all|in|sword|knife)$/.test(key) || Boolean(tokens[start]?.opens && start > at))
    );
  if (key.endsWith('ing')) return parted;
  const aimed = [0, 1].some(
    (gap) => isPerson(walk, verb.end + gap) && (!gap || PREPOSITIONS.has(keyAt(walk, verb.end))),
  );
  const afterStatement = !/\bto \S+ /.test(before(tokens, at - Number(parted)));
  return (
    aimed ||
    (parted && CONJUNCTIONS.has(keyAt(walk, at))) ||
    onward(tokens, at).includes('then ') ||
    (!walk.firstPerson && key.endsWith('s')) ||
    (afterStatement && key === verb.word && isSpeech(verb))
  );
}

function takeBoundary(walk: Walk, at: number): void {
  const { opens, key } = walk.tokens[at] ?? {};
  if (opens === 'sentence') Object.assign(walk, { voice: 'own', verb: 'possible', last: undefined });
  if (opens === 'sentence' || (!opens && !CONJUNCTIONS.has(key ?? ''))) return;
  const ends = {
    own: true,
    denied: key !== 'or',
    aside: Boolean(opens),
    told: walk.voice === 'told' && resumes(walk, at),
    other: false,
  };
  if (!ends[walk.voice]) return;
  walk.voice = 'own';
  if (walk.verb !== 'due') walk.verb = 'possible';
}

/** “I sing to soothe her” is the speaker's doing, and “I ask her to soothe him” is not. */
function takeInfinitive(walk: Walk, at: number): void {
  const { last } = walk;
  const start = walk.tokens.findIndex(({ key }, place) => place > at && !isAdverb(key));
  const asked =
    last &&
    ((isSpeech(last) && !/^(?:sing|speak|talk|lie|whisper|joke)$/.test(last.word)) ||
      WISHING.has(last.word) ||
      (isPerson(walk, last.end) &&
        (at === last.end + 1 || nameAt(walk, at - 1) !== undefined) &&
        keyAt(walk, at - 1) !== keyAt(walk, start + 1)));
  const verb =
    verbAt(walk, start, false) ??
    (asked &&
      (BEING.has(keyAt(walk, start)) ||
        (!isSmall(keyAt(walk, start)) && !nameAt(walk, start) && !walk.tokens[start]?.proper)));
  walk.verb = verb && !asked ? 'possible' : null;
  if (verb && asked) walk.voice = 'told';
}

/** Whether what follows is only weighed, or given up: “I could lie, but …”, “I stop trying to persuade her”. */
function forgoes(walk: Walk, at: number): boolean {
  const key = keyAt(walk, at);
  const rest = onward(walk.tokens, at + 1);
  if (/^(?:could|would|might|should)$/.test(key))
    return (
      /\b(?:i|we) $/.test(before(walk.tokens, at)) &&
      !/^(?:like|love)\b/.test(rest) &&
      walk.tokens.slice(at).some((token) => token.key === 'but')
    );
  if (/^(?:going|about)$/.test(key)) return /^(?:was|were)$/.test(keyAt(walk, at - 1));
  return (
    /^(?:(?:consider|avoid|stop|quit|resist|regret)(?:s|p?ed)?|done|tired)$/.test(key) &&
    /^(?:of |\S+ly )?\S+ing\b/.test(rest)
  );
}

/** Returns how many words it has read. */
function takeVerb(walk: Walk, at: number): number {
  const key = keyAt(walk, at);
  if (forgoes(walk, at)) {
    Object.assign(walk, { voice: 'denied', verb: null });
    return 1;
  }
  const lead = leadUp(walk, at);
  if (lead) {
    walk.verb = 'due';
    return lead;
  }
  if (isAdverb(key) || MODALS.has(key) || HAVING.has(key)) return 1;
  if (BEING.has(key)) {
    walk.verb = 'ongoing';
    return 1;
  }
  const deed = walk.verb === 'ongoing' && !key.endsWith('ing') ? undefined : verbAt(walk, at, walk.verb !== 'possible');
  // With no subject, “give me the key” is said to someone.
  const spoken =
    deed &&
    walk.verb === 'possible' &&
    !walk.last &&
    deed.word === key &&
    /^(?:me|us|your?)$/.test(next(walk.tokens, deed.end));
  walk.verb = null;
  if (!deed) return 1;
  if (spoken) walk.voice = 'aside';
  else walk.deeds.push(deed);
  walk.last = spoken ? undefined : deed;
  return deed.end - at;
}

/** “I tell her my sword is sharp”: only at “is” does the sword turn out to be a part of what is told. */
function takeStatement(walk: Walk, at: number): void {
  if (/^(?:is|was) to\b/.test(onward(walk.tokens, at))) return;
  walk.voice = walk.last ? 'told' : 'other';
  const subject = walk.tokens.findLastIndex(
    ({ key }, place) => place < at && place >= at - 3 && /^(?:my|our|the)$/.test(key),
  );
  const from = subject < 0 ? at - Number(nameAt(walk, at - 1) !== undefined) : subject;
  if (from > (walk.last?.end ?? -1)) walk.voices.fill(walk.voice, from);
}

/** Reads a word in the speaker's own voice. Returns how many it has read. */
function takeOwn(walk: Walk, at: number): number {
  const { tokens, last } = walk;
  const key = keyAt(walk, at);
  const following = next(tokens, at + 1);
  const ongoing = following.endsWith('ing') || (isAdverb(following) && next(tokens, at + 2).endsWith('ing'));
  const opening = walk.verb === 'possible';
  const someone = nameAt(walk, at + Number(key === 'the')) !== undefined || (key === 'the' && !last);

  if (key === 'if' && following === 'only') walk.voice = 'other';
  else if (DENIALS.has(key) || /^(?:instead of|rather than|no longer)$/.test(`${key} ${following}`)) {
    if (following !== 'only') walk.voice = 'denied';
  } else if (CONJUNCTIONS.has(key)) return 1;
  else if (/^(?:as|while|whilst|before|after|by)$/.test(key) && (ongoing || following === 'i')) walk.verb = 'possible';
  else if (SUBORDINATORS.has(key) && opensClause(walk, at))
    Object.assign(walk, { voice: last ? 'told' : 'aside', verb: null });
  else if (SUBJECTS.has(key) && (opening || /^(?:he|she|they)$/.test(key)))
    Object.assign(walk, { voice: opening || !last ? 'other' : 'told', verb: null });
  else if (opening && someone && (tokens[at]?.opens === 'sentence' || /^(?:but|so)$/.test(keyAt(walk, at - 1))))
    Object.assign(walk, { voice: 'other', verb: null });
  else if (key === 'to' && walk.verb !== 'due') takeInfinitive(walk, at);
  else if (walk.verb) return takeVerb(walk, at);
  else if (BEING.has(key) || MODALS.has(key) || HAVING.has(key)) takeStatement(walk, at);
  else if (/^(?:of|for|from|into|about)$/.test(key) && ongoing && last) walk.voice = 'told';
  else if (
    key.endsWith('ing') &&
    last &&
    !isSmall(keyAt(walk, at - 1)) &&
    !nameAt(walk, at - 1) &&
    isPerson(walk, at + 1 + Number(PREPOSITIONS.has(following)))
  )
    return takeVerb(walk, at);
  return 1;
}

/** Some of these words are prepositions too, as in “as a gift”, “before her” and “that rock”. */
function opensClause(walk: Walk, at: number): boolean {
  const key = keyAt(walk, at);
  const rest = onward(walk.tokens, at + 1);
  if (key === 'once') return SUBJECTS.has(next(walk.tokens, at + 1));
  if (key === 'while') return !/\b(?:a|all the|little|long|short) $/.test(before(walk.tokens, at));
  if (key === 'that') return (walk.last !== undefined && isSpeech(walk.last)) || rest.split(' ').length > 2;
  return (
    !/^(?:as|before|after)$/.test(key) ||
    /^(?:he|she|they|it|you|if|though)\b/.test(rest) ||
    (!walk.last && /^the \S+ \S/.test(rest))
  );
}

/** Walks through a sentence, keeping track of whose words these are, and gathers what the speaker does. */
export function readClauses(wording: Wording): { voices: Voice[]; deeds: Deed[] } {
  const { tokens } = wording;
  const walk: Walk = {
    ...wording,
    firstPerson: isFirstPerson(tokens),
    voices: [],
    deeds: [],
    voice: 'own',
    verb: null,
    last: undefined,
  };
  for (let at = 0; at < tokens.length; at = walk.voices.length) {
    takeBoundary(walk, at);
    let length = 1;
    // The word that opens a clause is still in the voice of what came before it.
    let { voice } = walk;
    if (tokens[at]?.quoted) voice = 'told';
    else if (isSelf(walk, at)) {
      takeSubject(walk, at);
      voice = walk.voice;
      length = (nameAt(walk, at)?.end ?? at + 1) - at;
    } else if (walk.voice === 'own') {
      length = onward(tokens, at + 1).startsWith('me ') && tokens[at]?.key === 'let' ? 1 : takeOwn(walk, at);
      if (!SUBORDINATORS.has(keyAt(walk, at))) voice = walk.voice;
    }
    walk.voices.push(...Array<Voice>(length).fill(voice));
  }
  return walk;
}
