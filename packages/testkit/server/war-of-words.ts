import { need } from '@wine-dark-sea/rules/core';
import type { Client } from './client';

/** What a command quotes to answer the war of words as this client sees it. */
export function stepOf({ table }: Client) {
  return { contest: need(table, 'contest').contest, step: need(table, 'war').step };
}

export function termsOf({ table }: Client) {
  return { contest: need(table, 'contest').contest, terms: need(table, 'war').terms };
}

export function warBetween(first: string[], second: string[], boxes = 8) {
  const sides = [first, second].map((characters) => ({ characters, aim: '', boxes }));
  return { goal: 'The quarrel in the hall', sides, weighed: false };
}

export function stanceOf(client: Client, character: string, stance: string) {
  return { ...stepOf(client), picks: [{ character, stance }] };
}

export function sentenceOf(client: Client, character: string, text: string) {
  return {
    ...stepOf(client),
    character,
    text,
    fixes: {},
    misused: false,
    doubled: false,
    drawsFire: false,
    task: null,
  };
}
