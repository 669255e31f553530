import type { TrialTemplate } from './trial-template';

export const TEMPTATIONS: TrialTemplate[] = [
  {
    goal: 'Crown Odysseus king of a people who need exactly his cunning',
    story: 'They have a bad harbour, a worse treaty and no ideas. He can see how to mend it all in ten years or so.',
    tie: 'A king could send out twenty ships after what he seeks',
  },
  {
    goal: 'Keep Odysseus at table until he has told the whole of his story',
    story: 'Nobody has ever listened so well. Each night’s telling raises two more questions.',
    tie: 'Told often enough, it begins to feel as if he had already found what he seeks',
  },
  {
    goal: 'Settle Odysseus among his drowned companions, who are alive here',
    story: 'They are mending nets in the next cove, and bear no grudge. They cannot pass the surf.',
    tie: 'They ask him, kindly, whether his quest is worth another crew',
  },
  {
    goal: 'Give Odysseus back his youth, for as long as he stays in sight of the spring',
    story: 'His knee stops aching at the first mouthful. An hour’s sail would bring it all back.',
    tie: 'With so much time in hand, there need be no hurry about his quest',
  },
  {
    goal: 'Persuade Odysseus to foster a child who is just as Telemachus was',
    story: 'He missed those twenty years once. The child has already taken hold of his cloak.',
    tie: 'The child asks what could matter more, and he must say it aloud',
  },
  {
    goal: 'Have Odysseus plant his oar here, where nobody knows what it is',
    story: 'Someone has just called it a winnowing fan, as Tiresias foretold. They may have been coached.',
    tie: 'If the prophecy is met, he is excused from the rest of his quest',
  },
  {
    goal: 'Keep Odysseus at work on a riddle that has no last step',
    story: 'It is cut in a spiral on a threshing floor. He solves the first turn at a glance, and it is delightful.',
    tie: 'Each answer seems to spell one more word about what he seeks',
  },
  {
    goal: 'Lull Odysseus into the first sleep without dreams that he has had since Troy',
    story: 'There is a bed of fleeces in a room that faces away from the sea. Sleepers are woken if they ask.',
    tie: 'He is told that he will be fitter in the morning for what he has to do',
  },
  {
    goal: 'Have Odysseus stay until the perfect ship is finished',
    story: 'The keel is laid, and he has never seen better. The timber for the mast has just been planted.',
    tie: 'No lesser ship, he is assured, could carry him to what he seeks',
  },
  {
    goal: 'Hide Odysseus for good in the one place that the gods cannot see',
    story: 'No smoke rises from here, and no prayer. For the first time in thirty years, nothing is watching him.',
    tie: 'Unwatched, he may wonder whether his great wish was ever his own',
  },
  {
    goal: 'Seat Odysseus by the pool that shows Penelope, hour by hour',
    story: 'She is well, and sometimes speaks of him. Moss has grown over the earlier watchers.',
    tie: 'Stirred with a finger, it will also show what he sails for',
  },
  {
    goal: 'Convince Odysseus that he has arrived, and that the voyage is over',
    story: 'There are garlands, and a bard, and the crew are being shown to their farms.',
    tie: 'With great care and some paint, a likeness has been made of what he seeks',
  },
  {
    goal: 'Bind Odysseus as a guest, with gifts that he can never repay',
    story: 'Each is finer than the last, and no man of honour leaves in debt. The ship sits lower every day.',
    tie: 'Tomorrow’s gift is always said to be the key to what he seeks',
  },
  {
    goal: 'Have Odysseus tend the graves of Troy’s dead until they forgive him',
    story: 'The sea brings them all here. One forgave him this morning, and he had not known what it weighed.',
    tie: 'One of the thousands still to come holds the secret of what he seeks',
  },
  {
    goal: 'Give Odysseus his father’s orchard, tree for tree, to keep',
    story: 'Thirteen pears, ten apples and forty figs, grown from cuttings. They badly need pruning.',
    tie: 'Laertes, he is reminded, lived long and never needed what his son is chasing',
  },
  {
    goal: 'Relieve Odysseus of his name, and let him live here as Nobody',
    story: 'Names are left in jars at the door. Those who have done it look ten years younger.',
    tie: 'His reason for sailing would go into the jar too',
  },
  {
    goal: 'Hold Odysseus to one more game, until he has won back his ship',
    story: 'He has never met an equal at the pebble board, and has not been so happy in years.',
    tie: 'Across the board is staked a sure way to what he seeks',
  },
  {
    goal: 'Marry Odysseus into a house where he is loved for no deed at all',
    story: 'Nobody in it has heard of the horse. They like the way that he mends a gate.',
    tie: 'They listen to his great purpose, and ask if it could wait for the harvest',
  },
  {
    goal: 'Make Odysseus keeper of the beacon, without which ships will die',
    story: 'The last keeper was buried today. There is a sail on the horizon, and dusk is coming.',
    tie: 'Every ship that he saves brings some scrap of news about what he seeks',
  },
  {
    goal: 'Teach Odysseus the speech of birds, which takes a lifetime',
    story: 'He learns one word on the first day, and overhears something astonishing.',
    tie: 'The cranes have been where he is going, and talk of little else',
  },
  {
    goal: 'Keep Odysseus in one perfect day, which begins again each dawn',
    story: 'It has a hunt, a swim and a long supper. The ship is always to sail tomorrow.',
    tie: 'Each evening he feels that he is just one day from what he seeks',
  },
  {
    goal: 'Lodge Odysseus with his mother’s shade, whom he can embrace here',
    story:
      'Three times she slipped through his arms in the house of Hades. Here she is warm, and has things to tell him.',
    tie: 'She died of his absence once, and asks what it is for this time',
  },
  {
    goal: 'Make Odysseus a small god, with one shrine that he can never leave',
    story: 'It comes with a spring, a fig tree and a few honest worshippers. He would not die.',
    tie: 'He could grant to other sailors what he wanted for himself',
  },
  {
    goal: 'Have Odysseus wait here for a messenger who is expected any day',
    story: 'A room is kept for those who wait. The others are charming, and very old.',
    tie: 'The message is for him by name, and concerns what he seeks',
  },
];
