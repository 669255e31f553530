import type { TrialTemplate } from './trial-template';

export const DANGERS: TrialTemplate[] = [
  {
    goal: 'Wall Odysseus up alive in the footings of the sea wall',
    story: 'The wall has fallen six times, and a seer says that it wants a king under it.',
    tie: 'He is led down to read an old stone, said to tell of what he seeks',
  },
  {
    goal: 'Take one of Odysseus’s eyes, to settle the Cyclops’s account',
    story: 'The debt has been bought and sold across the sea, and has come to rest here.',
    tie: 'If he pays without a struggle, he is promised a clear sight of what he sails for',
  },
  {
    goal: 'Hunt Odysseus from the beach to the summit before sunset',
    story: 'Every guest is bathed, fed, and given a hundred paces’ start.',
    tie: 'Quarry that reaches the top may ask one question, and he has his ready',
  },
  {
    goal: 'Drown Odysseus in place of the islander whom the sea has asked for',
    story: 'The lot fell on a child. Then a stranger’s sail was sighted, and there was dancing.',
    tie: 'The child knows something about what he seeks',
  },
  {
    goal: 'Make Odysseus drink the cup that kills liars',
    story: 'He must first tell his story, all of it, and then drink.',
    tie: 'The question that he will be asked last is why he really sails',
  },
  {
    goal: 'Yoke Odysseus to the plough until the field of teeth is sown',
    story: 'The last ox burst its heart. What is sown at the furrow’s head is already sprouting spears.',
    tie: 'The wage for a finished field is a pilot to what he seeks',
  },
  {
    goal: 'Burn Odysseus in a wooden horse, as the crown of the festival',
    story: 'Each year they play the fall of Troy, with the ending put right. He is offered the leading part.',
    tie: 'The chorus has somehow learnt what drives him, and sings it',
  },
  {
    goal: 'Bleed Odysseus into the trench, so that the dead can speak',
    story: 'Sheep’s blood no longer serves. The dead here have grown particular.',
    tie: 'One shade at the back keeps mouthing news of what he seeks',
  },
  {
    goal: 'Cut the scar from Odysseus’s thigh, and be known by it in Ithaca',
    story: 'The voice and the walk have been practised for years. Only the proof is lacking.',
    tie: 'The impostor has even rehearsed his reason for sailing',
  },
  {
    goal: 'Wrestle Odysseus on the cliff’s edge for the right to draw water',
    story: 'There is one spring, and the ship’s jars are dry. The rocks below are white with earlier challengers.',
    tie: 'He is taunted, between falls, with what drives him',
  },
  {
    goal: 'Send Odysseus down on a rope to fetch what the whirlpool swallowed',
    story: 'The rope is sound for all but the last ten feet, and its owner knows that.',
    tie: 'He is told that what lies down there bears on his own quest',
  },
  {
    goal: 'Have Odysseus stoned for the death of Palamedes',
    story: 'A witness has washed ashore with the forged letter. The jury is already choosing its stones.',
    tie: 'The charge will be that he has only ever cared for one thing',
  },
  {
    goal: 'Feed Odysseus to the thing in the cistern, which has been promised a king',
    story: 'It has kept the water sweet for thirty years on that promise, and has begun to climb the steps.',
    tie: 'It is very old, and knows the way to what he seeks',
  },
  {
    goal: 'Draw out Odysseus’s breath and sew it into a bag of winds',
    story: 'No breeze has been caught here for a year, and a great talker’s breath would drive a fleet.',
    tie: 'He need only be set talking, and there is one subject that never fails',
  },
  {
    goal: 'Make Odysseus hold up the roof of the cave, just for a moment',
    story: 'The last one to be asked is still there, and is mostly dust. The pillar has nearly gone.',
    tie: 'Painted on that roof is a chart of the way to what he seeks',
  },
  {
    goal: 'Shoot an arrow through twelve axes, with Odysseus bound behind the last',
    story: 'The tale of the suitors has reached this place, and is thought to need an answer.',
    tie: 'If he stands for it willingly, he is promised help with what he sails for',
  },
  {
    goal: 'Unpick the thread of Odysseus’s life, to patch another’s',
    story: 'A length of it has snagged on a thorn here. When it is tugged, he feels it under the ribs.',
    tie: 'The years to be taken are the very ones that he needs for his quest',
  },
  {
    goal: 'Drive Odysseus mad, so that he ploughs the beach until he drops',
    story: 'He once feigned that madness to escape a war. The herb in tonight’s dish makes it real.',
    tie: 'In the fit he will believe that each furrow brings him nearer to what he seeks',
  },
  {
    goal: 'Chain Odysseus to the low rock, as Poseidon’s price for a calm year',
    story: 'The god’s offer was cried in every harbour. The tide turns at moonrise.',
    tie: 'The rock is pointed out to him as the one place from which to see what he seeks',
  },
  {
    goal: 'Race Odysseus through the clashing reef, with the loser’s head as the prize',
    story: 'The course is marked with poles, and on each pole is a former loser, who shouts advice.',
    tie: 'The third head once sailed for the same reason as he does',
  },
  {
    goal: 'Turn Odysseus into a stag, and loose his own crew on him',
    story: 'The crew have had no meat for nine days. The change begins with an itch at the temples.',
    tie: 'The pool that works it shows him, as he stoops, what he longs for',
  },
  {
    goal: 'Load the island’s plague on Odysseus, and whip him into the sea',
    story: 'He is garlanded and given figs, and everybody wants to touch him.',
    tie: 'They swear that whoever carries it off is granted his wish, and they know his',
  },
  {
    goal: 'Pour bronze over Odysseus, to make a statue that is truly like him',
    story: 'The plinth is ready, and he is asked only to stand in the pit for a likeness.',
    tie: 'The inscription says that he won what he sailed for',
  },
  {
    goal: 'Throw Odysseus from the tower, as Hector’s son was thrown',
    story: 'It has been built to the same height exactly. That took eleven years.',
    tie: 'He is invited up because from the top one can see what he sails for',
  },
];
