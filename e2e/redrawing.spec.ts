import type { Page } from '@playwright/test';
import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { expect, test } from './support/fixtures';
import { button, chat, chronicle, stage } from './support/moves';
import { declareBy, lockBy, tableAshore } from './support/seated';

type Fiber = {
  flags: number;
  type: unknown;
  stateNode: unknown;
  child: Fiber | null;
  sibling: Fiber | null;
  alternate: Fiber | null;
};

declare global {
  interface Window {
    redrawn: Set<string>;
  }
}

/** Stands in for React's developer tools, and notes the panel of every component that runs, whatever it draws. */
function noteRedraws() {
  const RAN = 1;
  const PANELS = 'main [role="log"], [aria-label="Stage"], aside, aside:last-of-type > section';
  window.redrawn = new Set();
  function walk(first: Fiber | null, within: string): void {
    for (let fiber = first; fiber; fiber = fiber.sibling) {
      if (fiber.flags & RAN && typeof fiber.type !== 'string') window.redrawn.add(within);
      const node = fiber.stateNode instanceof Element ? fiber.stateNode : null;
      const panel = node?.matches(PANELS) ? node.getAttribute('aria-label') : null;
      if (fiber.child !== fiber.alternate?.child) walk(fiber.child, panel ?? within);
    }
  }
  const onCommitFiberRoot = (_: number, root: { current: Fiber }) => walk(root.current.child, 'Frame');
  Object.assign(window, {
    __REACT_DEVTOOLS_GLOBAL_HOOK__: { supportsFiber: true, inject: () => 1, onCommitFiberRoot },
  });
}

/** The panels that have been redrawn since this was last asked. */
function redrawn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const panels = [...window.redrawn].filter((panel) => panel !== 'Frame');
    window.redrawn.clear();
    return panels.sort();
  });
}

test('a move redraws only the panels that it changes @english', async ({ host, person }) => {
  const { north, east, queen, sit } = await tableAshore(host, [], ['no-odds']);
  await declareBy(east, 'odysseus', queen);
  host.dice({ active: '6 5 1', resisting: '2 2 6' });
  await sayReady(north, east);
  const page = await person();
  await page.addInitScript(noteRedraws);
  let awaited = 0;
  page.on('request', () => awaited++).on('requestfinished', () => awaited--);
  await sit(page, east);
  await expect(button(page, 'Lock in')).toBeVisible();
  // Each part that is fetched apart draws as it arrives, and may then ask for another.
  const drawn = new Set();
  async function stirring() {
    const panels = await redrawn(page);
    for (const panel of panels) drawn.add(panel);
    return panels.length + awaited;
  }
  await expect.poll(stirring, { intervals: [1000] }).toBe(0);
  expect([...drawn].sort()).toEqual(['Chart', 'Chat', 'Odysseus and the crew', 'Stage', 'The story so far']);

  await north.do('talk.say', { text: 'Take your time.', as: null, to: null });
  await expect(chat(page)).toContainText('Take your time.');
  expect(await redrawn(page)).toEqual(['Chat']);

  await lockBy(north, '2 2 6');
  await expect(stage(page)).toContainText('locked in');
  expect(await redrawn(page)).toEqual(['Stage']);

  await north.do('story.tell', { text: 'The sun stands still.' });
  await expect(chronicle(page)).toContainText('The sun stands still.');
  expect(await redrawn(page)).toEqual(['The story so far']);
});
