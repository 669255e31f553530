import { setOf } from './grammar';
import { conjugated } from './inflection';

/** Verbs by how they behave in a sentence. None of this gives a die: that is the word list's job. */

/** What follows one of these is whoever hears it: “I ask the porter”. */
export const ADDRESSING =
  setOf(`tell ask beg warn remind persuade convince assure reassure inform urge implore entreat beseech
  advise order command invite dare challenge encourage thank greet address question interrogate accuse threaten taunt mock
  tease flatter praise compliment insult scold deceive trick bribe answer interrupt teach call counsel coax`);

/** What follows one of these is what is said: “I explain the plan”. */
export const SAYING =
  setOf(`say speak talk explain argue offer promise swear vow sing lie plead demand shout yell scream roar cry
  whisper murmur mutter growl snarl hiss snap reply respond retort insist deny refuse admit confess claim declare announce state
  suggest propose describe recount recite mention repeat boast brag joke reason bargain haggle negotiate appeal apologise
  apologize agree protest complain object pretend request add bluff lament`);

/** With “to”, the verb after one of these is only asked for, or spoken of: “I beg her to fight”. */
export const WISHING = setOf(
  'want need get make let allow force help wait expect signal motion gesture beckon pray pay forget fail',
);

/** These only lead up to the verb that matters: “I try to persuade her”. */
export const LEADING_UP =
  setOf(`try attempt want begin start go come decide like love need hope continue keep manage proceed
  intend plan wish mean choose seek aim resort prepare hasten`);

/** “I suppose I bargain”. */
export const HEDGING = setOf('think guess suppose reckon figure mean believe know realise realize decide feel');

/** These say little beside another verb: “I use my knife to cut the net”. */
export const LIGHT = setOf('use go come get make put take turn');

const DOING =
  setOf(`accept acknowledge admire approach bang bare beat bellow bend bite blame block blow bow brandish break
  breathe bring brush calm cast catch conceal change chant check cheer chuckle circle clap clasp clear close clutch comfort compare
  confront consider console correct count cover crawl cross crouch cut dance dismiss distract dive drag draw drink drive drop eat
  embrace empty enter face fall feed feign fetch fill find finish fling fold follow forgive frighten frown gather gaze glance
  glare grasp grin grip hand hang head hear hit hug hum hurry ignore imitate inspect introduce intimidate invoke join kick kill
  kiss kneel knock laugh launch lay lead lean leave lift light listen look loose lose lower lunge lure meet move name nod note
  notice open pace parry pass pat pause pick place plant play point pound pour present press produce protect prove provoke pull
  punch put quote raise reach read recall reject release remain remember remove rest return reveal ridicule rise roll row rush
  sail scare scoff see seize send serve set settle shake shame share sharpen sheathe shove shrug sigh sink sit slam slap slip
  smash smile snatch sneer sob spin spit spread stall stand stare stay step stop stride string stroke study surrender swing
  take tap tear tempt tie toast toss touch trade turn twist use wade walk wave weep whistle wield win wink wipe wonder work
  wrap write yield abandon discard miss stow unbuckle`);

const IRREGULAR = `begin/began/begun bend/bent blow/blew break/broke/broken bring/brought catch/caught choose/chose come/came
  draw/drew/drawn drink/drank drive/drove eat/ate fall/fell feed/fed feel/felt find/found fling/flung forget/forgot forgive/forgave
  get/got go/went hang/hung hear/heard keep/kept kneel/knelt know/knew lay/laid lead/led leave/left light/lit lose/lost make/made
  mean/meant meet/met pay/paid rise/rose say/said see/saw seek/sought send/sent shake/shook sink/sank sit/sat spit/spat stand/stood
  stride/strode swing/swung take/took/taken teach/taught tear/tore tell/told think/thought weep/wept win/won write/wrote`;

const ROOTS = new Map([
  ...[ADDRESSING, SAYING, WISHING, LEADING_UP, HEDGING, DOING].flatMap((verbs) =>
    [...verbs].flatMap((root) => conjugated(root).map((form) => [form, root] as const)),
  ),
  ...[...setOf(IRREGULAR)].flatMap((entry) => {
    const [root = '', ...forms] = entry.split('/');
    return forms.map((form) => [form, root] as const);
  }),
]);

/** The plain form of a common verb: “kneel” for “knelt”. */
export function rootOf(key: string): string | undefined {
  return ROOTS.get(key);
}

/** The likeliest plain form of any other. It only names the action, so a wrong guess changes no die. */
export function guessRoot(key: string): string {
  const [, stem] = /^(.*[aeiouy].*?)(?:(?<!e)ed|ing)$/.exec(key.replace(/ied$/, 'yed')) ?? [];
  if (!stem) return key.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|(?<![su])s$/, '');
  if (/..[mnfl]ick$/.test(stem)) return stem.slice(0, -1);
  if (/([^aeioulsfz])\1$/.test(stem)) return stem.slice(0, -1);
  return /(?:[cuvz]|[^s]s|[^n]g|[^aeiourl]l|[^aeo]at|[^aeiou][aiou][dkmr]|[^aeiou][io]n|ol|ut)$/.test(stem)
    ? `${stem}e`
    : stem;
}
