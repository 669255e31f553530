/** A danger or a temptation. It never says who poses it, so that any inhabitant can. */
export type TrialTemplate = {
  goal: string;
  story: string;
  /** A sentence without its full stop, which can end there or lead into a quoted motivation. */
  tie: string;
};
