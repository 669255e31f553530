import type { FigureSheet, Status } from '../../model';
import { epithetOf } from '../crew/examples.queries';

// Every epithet here is of medium length, with two advantages and a disadvantage, which suits a table in metre or out of it.
function ofStatus(status: Status) {
  return (name: string, words: string, first: string, second: string, flaw: string): FigureSheet => ({
    name,
    status,
    epithets: [epithetOf(words, 'after', `+ ${first}`, `+ ${second}`, `− ${flaw}`)],
  });
}

const mortal = ofStatus('mortal');
const hero = ofStatus('hero');
const divine = ofStatus('divine');

/** Each has a will and the means to act on it, so any of them can pose any danger. */
export const MENACES = [
  hero('The Bronze Herdsman', 'who counts at dusk', 'tireless', 'hot to the touch', 'one loose rivet'),
  hero('The Cyclops’s Daughter', 'nurse of a grudge', 'huge', 'knows his tricks', 'longs to be asked'),
  hero('The Eel King', 'of the drowned hall', 'slippery', 'many sons', 'dries out quickly'),
  mortal('The Last Trojan', 'still in armour', 'nothing to lose', 'knows Greek ways', 'very tired'),
  mortal('The Suitor’s Mother', 'who cut her hair', 'rich', 'patient', 'weeps at his name'),
  divine('The Youngest Fury', 'new to the whip', 'smells guilt', 'never sleeps', 'unsure of the law'),
  divine('The North Wind’s Bastard', 'with frost in his beard', 'swift', 'strips roofs bare', 'craves a father'),
  mortal('The Priest of the Reef', 'red to the elbows', 'obeyed', 'reads entrails', 'has lost his faith'),
  mortal('The Ferryman’s Widow', 'with coins for eyes', 'hears a lie', 'knows the dead', 'cannot refuse a fee'),
  hero('The Sphinx’s Sister', 'who asks nothing', 'lion-clawed', 'winged', 'hates to be compared'),
  hero('The Shade of Ajax', 'who will not speak', 'a tower in battle', 'past all pain', 'fears laughter'),
  divine('Triton', 'of the cracked conch', 'raises the surf', 'deafening', 'clumsy on land'),
  mortal('The Boy Tyrant', 'nine years a king', 'well guarded', 'without pity', 'afraid of the dark'),
  hero('The Crane Queen', 'with the spear beak', 'strikes from above', 'keen-eyed', 'hollow-boned'),
  hero('The Sown Man', 'last of the teeth', 'born armed', 'rises again', 'quarrels with anyone'),
  mortal('The Net-Mender', 'who wastes nothing', 'sets snares', 'looks harmless', 'stiff-fingered'),
  divine('Eris', 'who was not asked', 'parts friends', 'comes in disguise', 'cannot bear neglect'),
  divine('The Smith’s First Attempt', 'thrown from the forge', 'iron-handed', 'breathes sparks', 'unfinished'),
  mortal('The Pirate Grandmother', 'of forty keels', 'cunning', 'feared by her crews', 'dotes on a fool'),
  hero('The Wolf in the Crown', 'who was a host', 'keen-nosed', 'courteous', 'ashamed of his hunger'),
  divine('Keto', 'mother of fangs', 'vast', 'calls her brood', 'mourns her children'),
  mortal('The Judge of Wrecks', 'with the lead scales', 'knows every law', 'has bailiffs', 'takes bribes'),
  divine('The Noonday Huntress', 'whose hounds are white', 'never misses', 'silent', 'gone by evening'),
  divine('The Sleeper', 'who walks in dreams', 'passes through walls', 'knows each fear', 'must not be woken'),
];

/** Any of them can offer any temptation. */
export const HOSTS = [
  hero('The Weaver Queen', 'of the wide loom', 'gracious', 'sees the pattern', 'cannot finish things'),
  mortal('The Old King', 'who has no heir', 'open-handed', 'loved by all', 'failing fast'),
  divine('Calypso’s Sister', 'who would do better', 'ageless', 'a good listener', 'envious'),
  mortal('The Beekeeper', 'slow as honey', 'calming', 'never stung', 'hates a raised voice'),
  hero('The Retired Siren', 'who only hums', 'knows every story', 'sweet-voiced', 'easily hurt'),
  divine('The Poppy Nymph', 'with heavy eyes', 'soothing', 'sends dreams', 'forgetful'),
  mortal('The Blind Singer', 'in want of an end', 'spellbinding', 'forgets no word', 'vain of his art'),
  hero('The Centaur Physician', 'of the cool hands', 'heals anything', 'wise', 'cannot heal himself'),
  divine('Hebe', 'who fills the cup', 'makes young', 'merry', 'careless'),
  mortal('The Shipwright’s Widow', 'with tar on her hands', 'plain-spoken', 'skilful', 'watches the sea'),
  hero('The Forgotten Argonaut', 'left at a spring', 'good company', 'knows the far seas', 'dreads being left'),
  hero('The Seal Wife', 'who hid her skin', 'tender', 'knows the deeps', 'homesick'),
  divine('The River God', 'grown fat and slow', 'makes fields rich', 'hard to get past', 'fears the summer'),
  mortal('The Child Oracle', 'with the milk teeth', 'never wrong', 'trusted', 'wants to play'),
  hero('The Amazon Gardener', 'who hung up her bow', 'strong', 'at peace', 'roused by a trumpet'),
  divine('The Evening Star', 'who brings all home', 'beautiful', 'guides the lost', 'must set'),
  mortal('The Innkeeper', 'of the deep jars', 'a fine cook', 'knows what you need', 'in debt'),
  hero('The Other Helen', 'made out of cloud', 'dazzling', 'blameless', 'thins in the wind'),
  divine('Proteus’s Heir', 'of the kind faces', 'takes any shape', 'reads longing', 'has no face of his own'),
  mortal('The Star-Counter', 'who is nearly done', 'learned', 'eager', 'blind by day'),
  mortal('The Phoenician Captain', 'in sea purple', 'drives a bargain', 'has been everywhere', 'cannot resist a bet'),
  divine('The Dryad of the Mast', 'whose tree he felled', 'deep-rooted', 'owed a debt', 'fears fire'),
  hero('The Gentle Giant', 'who carves small birds', 'mighty', 'patient', 'lonely'),
  divine('The Hearth Goddess', 'who never left', 'warm', 'makes peace', 'cannot go outdoors'),
];

/** Guides, witnesses and complications. */
export const FOLK = [
  mortal('The Salt Gatherer', 'with cracked white hands', 'knows the tides', 'overlooked', 'talks too much'),
  mortal('The Castaway', 'who notches the days', 'knows the island', 'desperate', 'half mad'),
  hero('The Talking Ram', 'once a herald', 'well spoken', 'hard-headed', 'follows any flock'),
  mortal('The Sponge Divers', 'of the long breath', 'many', 'know the sea caves', 'nearly deaf'),
  mortal('The Runaway Bride', 'in one sandal', 'quick', 'has the keys', 'hunted'),
  mortal('The Ghost of a Rower', 'who wants his oar', 'unseen at will', 'loyal', 'bound to the beach'),
  divine('Athena’s Owl', 'sent in her place', 'sees in the dark', 'shrewd', 'disapproving'),
  hero('The Old Satyr', 'sober since spring', 'hears all gossip', 'nimble', 'one cup from ruin'),
  divine('The Three Washerwomen', 'who wring out shrouds', 'know who is next', 'strong-armed', 'never agree'),
  mortal('The False Odysseus', 'who tells it better', 'charming', 'believed', 'has never rowed'),
  hero('The Tortoise', 'older than Zeus', 'remembers', 'armoured', 'slow to answer'),
  mortal('The Potter', 'who paints what comes', 'foresees', 'steady-handed', 'never believed'),
  divine('Iris', 'late with the news', 'swift', 'goes anywhere', 'muddles messages'),
  hero('The Lame Runner', 'who raced the wind', 'knows short cuts', 'dogged', 'bitter'),
  mortal('The Charcoal Burners', 'with smoke-red eyes', 'know the woods', 'keep secrets', 'hate strangers'),
  hero('The Dolphin', 'once a pirate', 'fast', 'sorry for it', 'laughs at bad moments'),
  divine('The God of One Rock', 'whom no one feeds', 'grateful', 'mighty on his rock', 'helpless off it'),
  mortal('The Midwife', 'first at each door', 'owed by everyone', 'unshakeable', 'sworn to silence'),
  hero('The Hostage Prince', 'whom no one ransomed', 'well trained', 'eager to sail', 'rash'),
  mortal('The Tomb Robber', 'with a queen’s ring', 'finds a way in', 'light-fingered', 'cursed'),
  hero('The Winged Boy', 'who swam ashore', 'inventive', 'flies a little', 'fears the sun'),
  divine('Echo', 'of the last word', 'hears everything', 'cannot be caught', 'only repeats'),
  hero('The Ship’s Cat of Troy', 'on her eighth life', 'slips through', 'senses gods', 'loyal to nobody'),
  hero('The Harpy', 'too old to snatch', 'sharp-eyed', 'foul-mouthed', 'always hungry'),
];
