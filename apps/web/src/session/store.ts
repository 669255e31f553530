import type { Bookmark, CommandMessage, Company, Page, Tally } from '@wine-dark-sea/protocol/socket';
import {
  DEFAULT_LIMITS,
  EMPTY_TABLE,
  type Entry,
  type Limits,
  type Reveal,
  type RuleContext,
  type Table,
} from '@wine-dark-sea/rules/core';
import { useState, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { trackReads } from './tracked-context';

/** A command that has not been answered, with the drafts that it uses up, and the seat's seal as it was given. */
export type Pending = { message: CommandMessage; drafts: Record<string, unknown>; seal?: string };

export type TableState = {
  id: string;
  /** The key that this connection was opened with. */
  secret: string;
  /** `joining` lasts until the first view. */
  link: 'joining' | 'live' | 'lost' | 'shut';
  trouble: string | null;
  seat: string | null;
  table: Table;
  story: Page;
  chat: Page;
  company: Company;
  /** The spectators' reactions and votes. */
  crowd?: Tally | null;
  limits: Limits;
  portDays: number;
  publicUrl: string | null;
  /** How far this seat had read when the latest view was sent. */
  bookmark: Bookmark | null;
  outbox: Pending[];
  /** Why the outbox is not emptying, though the connection is up. */
  delay: string | null;
  /** The reveal whose shields are lifting. Until they have, nothing else on the page gives it away. */
  revealAnimation: Reveal | null;
  /** The invocations that have just arrived, and have not yet been heard out. */
  pendingInvocations: Extract<Entry, { kind: 'invocation' }>[];
};

export const NO_TABLE: TableState = {
  id: '',
  secret: '',
  link: 'joining',
  trouble: null,
  seat: null,
  table: EMPTY_TABLE,
  story: { entries: [], more: false },
  chat: { entries: [], more: false },
  company: { presence: {}, watching: 0 },
  limits: DEFAULT_LIMITS,
  portDays: 0,
  publicUrl: null,
  bookmark: null,
  outbox: [],
  delay: null,
  revealAnimation: null,
  pendingInvocations: [],
};

export const useTableStore = create<TableState>(() => NO_TABLE);

/** A spectator's actor is no seat's id, so every rule refuses them. */
export function ruleContextOf({ table, seat, company, limits }: TableState): RuleContext {
  return { table, actor: seat ?? '', presence: company.presence, limits };
}

/** The component redraws only when something that it, or anything that it hands the context to, has read changes. */
export function useRuleContext(): RuleContext {
  const [read] = useState(() => trackReads(() => ruleContextOf(useTableStore.getState())));
  return useSyncExternalStore(useTableStore.subscribe, read);
}

export function useIsPlayer(): boolean {
  return useTableStore((state) => state.seat !== null);
}
