/** How a defender outlives a killing blow. */
export const ESCAPES = ['cheated', 'driven-off'] as const;
export type Escape = (typeof ESCAPES)[number];

/** How the notice of each ends. The chronicle's rolls are matched with these, so they must not be reworded. */
export const ESCAPE_NOTICES: Record<Escape, (name: string) => string> = {
  cheated: (name) => `${name} cheats death, snatched from the blow by a god.`,
  'driven-off': (name) => `drives ${name} from the field. A god cannot be slain.`,
};
