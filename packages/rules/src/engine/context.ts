import type { Library, Pools, Solution } from '../model';
import type { DiceSource } from './dice';
import type { Table } from './table';

/** A seat is `away` as soon as its last connection drops, and `absent` a minute later. */
export type Attendance = 'here' | 'away' | 'absent';
export type Presence = Readonly<Record<string, Attendance>>;

/** The host's limits that the rules enforce. `text` is in characters. */
export type Limits = { seats: number; figures: number; text: number };
export const DEFAULT_LIMITS: Limits = { seats: 8, figures: 500, text: 8000 };

/** All that a check may read. `actor` is a seat's id. */
export type RuleContext = { table: Table; actor: string; presence: Presence; limits: Limits };

/** Time and chance come from outside, which keeps the rules pure. */
export type Env = {
  now(): number;
  newId(): string;
  newSecret(): string;
  /** What is stored of a seat's secret. */
  hashKey(key: string): string;
  /** A whole number from 0 up to, but not including, `below`. */
  pick(below: number): number;
  /** It may throw to say that the answer is not ready. The command is then decided afresh once it is. */
  solution(pools: Pools): Solution;
  dice: DiceSource;
  library(language: string): Library;
};
