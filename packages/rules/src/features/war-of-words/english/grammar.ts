/** The small words of English, by the work that they do in a sentence. */

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const DETERMINERS = setOf('the a an my our your his her its their this these those');
export const FIRST_PERSON = setOf('i we me us my our myself');
export const SUBJECTS = setOf('he she they it you there');
export const OBJECTS = setOf('him her them you');
export const CONJUNCTIONS = setOf('and but or so then yet');
export const DENIALS = setOf('not never neither nor without');
export const BEING = setOf('am is are was were be been being');
export const HAVING = setOf('have has had having');
export const MODALS = setOf('will would shall should can could may might must do does did gonna wanna gotta');

/** Each opens a clause that is not the action itself. */
export const SUBORDINATORS =
  setOf(`that if whether how why what who whom whose which whoever whatever where when because
  until unless though although since as while whilst before after once`);

export const PREPOSITIONS =
  setOf(`at to on onto upon up down over into in through across from past against towards toward
  off out away back forward aside around round under beneath behind beside between among near next along inside outside
  with for of by about like despite than`);

/** These can stand before a verb, and say nothing of it. */
const FILLERS =
  setOf(`just also still now first again even ever always almost already instead rather maybe perhaps please very
  quite too soon well ok okay alright right oh um uh hmm lol yes yeah anyway kinda sorta both all once more better simply together`);

const VERBS_IN_LY = setOf('rally reply apply imply comply supply rely bully ally fly ply sally tally multiply');

export function isAdverb(key: string): boolean {
  return FILLERS.has(key) || (key.endsWith('ly') && !VERBS_IN_LY.has(key));
}

const QUANTITIES =
  setOf(`no some any each every one two three another other much many most such nothing something anything
  everything everyone everybody someone nobody himself herself themselves here there`);

const SMALL_WORDS = [
  ...[DETERMINERS, FIRST_PERSON, SUBJECTS, OBJECTS, CONJUNCTIONS, DENIALS, BEING, HAVING, MODALS],
  ...[SUBORDINATORS, PREPOSITIONS, QUANTITIES],
];

/** Neither a noun nor a verb. */
export function isSmall(key: string): boolean {
  return isAdverb(key) || SMALL_WORDS.some((words) => words.has(key));
}
