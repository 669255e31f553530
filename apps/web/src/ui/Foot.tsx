import type { ReactNode } from 'react';
import { createContext, useContext } from 'react';
import { createPortal } from 'react-dom';

/** The part of a card that never scrolls away. */
export const Foot = createContext<HTMLElement | null>(null);

/** Within a card's body, this draws its children in the card's foot. Elsewhere it leaves them where they are. */
export function InFoot({ children, unless }: { children: ReactNode; unless?: boolean }) {
  const foot = useContext(Foot);
  return foot && !unless ? createPortal(<Foot value={null}>{children}</Foot>, foot) : children;
}
