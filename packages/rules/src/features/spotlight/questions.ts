import { does } from '../../lib';

// In each of these, `name` is the character who is asked.

type Questions = [(name: string) => string, ...((name: string) => string)[]];

/** The first on an island. */
export const OPENINGS: Questions = [
  (name) => `What does ${name} notice on the shore that the others miss?`,
  (name) => `${does(name, 'is')} first over the side. What is underfoot, and why is it wrong?`,
  (name) => `What does the ship need so badly that ${name} will not leave without it?`,
  (name) => `${does(name, 'has')} heard a sailor’s tale about this place. How does it go?`,
  (name) => `What does this shore remind ${name} of?`,
  (name) => `Someone is watching the ship come in. How does ${name} know?`,
];

export const FOLLOW_UPS: Questions = [
  (name) => `What is ${name} doing while the others talk?`,
  (name) => `What does ${name} want from this place, and has told nobody?`,
  (name) => `${does(name, 'wanders')} off alone. What turns up?`,
  (name) => `Whom here does ${name} not trust, and why?`,
  (name) => `An islander takes ${name} aside. What is offered?`,
  (name) => `What would make ${name} stay here for good?`,
  (name) => `What does ${name} think Odysseus has got wrong?`,
  (name) => `What has ${name} seen that the crew must hear about now?`,
];

export const ON_DECK: Questions = [
  (name) => `The last headland sinks astern. What does ${name} look back at, and what was left there?`,
  (name) => `Night watch, and no wind. What does ${name} confess to whoever is awake?`,
  (name) => `The water jars are half empty, and tempers are short. What quarrel does ${name} start, or end?`,
  (name) => `A bird comes to rest on the yard. What omen does ${name} read in it?`,
  (name) => `Something is found among the stores that nobody loaded. What is it, and why does ${name} know it?`,
  (name) => `The rowers want a song. Which does ${name} give them, and who cannot bear to hear it?`,
  (name) => `A squall tears the sail. While it is being sewn, what does ${name} say about home?`,
  (name) => `${does(name, 'wakes')} from a dream of the next shore. What was in it?`,
];
