/** Everything that the game can stop and wait for. */
export type MoveTask =
  // Before sailing, and between conflicts.
  | 'invite'
  | 'make-crew'
  | 'set-sail'
  | 'make-landfall'
  | 'bring-on-figure'
  | 'make-mariner'
  // Alone.
  | 'sail-on'
  | 'meet-trial'
  | 'call-reckoning'
  // In a roll.
  | 'give-side'
  | 'say-ready'
  | 'contribute'
  | 'start-over'
  | 'lock-in'
  | 'narrate'
  | 'twist'
  | 'face-death'
  | 'choose'
  // After one.
  | 'plead'
  | 'finish-hold'
  | 'use-momentum'
  | 'strike-back'
  | 'fight-on'
  | 'take-up'
  // In a war of words.
  | 'pick-stance'
  | 'speak'
  | 'weigh-sentence'
  | 'roll-sentence'
  | 'answer'
  | 'keep-die'
  | 'spend-surplus'
  | 'end-war'
  // In a feat.
  | 'roll-feat'
  | 'end-feat'
  // At the reckoning, and the end.
  | 'consent'
  | 'pledge'
  | 'apply-pledges'
  | 'choose-ending'
  | 'add-epilogue';

/** One thing that one seat owes the table, with the character and the conflict that it concerns, if any. */
export type AwaitedMove = { seat: string; task: MoveTask; character?: string; conflict?: string };
