/** How a defender outlives a killing blow. */
export const ESCAPES = ['cheated', 'driven-off'] as const;
export type Escape = (typeof ESCAPES)[number];
