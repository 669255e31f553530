type BetweenConflicts = 'invite' | 'make-crew' | 'mend-epithet' | 'set-sail' | 'make-landfall' | 'make-mariner';
type InFreePlay = 'lead' | 'answer-question' | 'cover';
type Alone = 'sail-on' | 'meet-trial' | 'call-reckoning';
type InRoll = 'give-side' | 'say-ready' | 'contribute' | 'start-over' | 'lock-in' | 'narrate' | 'twist' | 'face-death';
type AfterRoll = 'choose' | 'plead' | 'finish-hold' | 'use-momentum' | 'strike-back' | 'fight-on' | 'take-up';
type InWar = 'pick-stance' | 'speak' | 'weigh-sentence' | 'roll-sentence' | 'answer' | 'keep-die' | 'spend-surplus';
type InContest = InWar | 'end-war' | 'roll-feat' | 'end-feat';
type AtTheEnd = 'consent' | 'pledge' | 'apply-pledges' | 'choose-ending' | 'add-epilogue';

/** Everything that the game can stop and wait for. */
export type MoveTask = BetweenConflicts | InFreePlay | Alone | InRoll | AfterRoll | InContest | AtTheEnd;

/** One thing that one seat owes the table, with the character and the conflict that it concerns, if any. */
export type AwaitedMove = { seat: string; task: MoveTask; character?: string; conflict?: string };
