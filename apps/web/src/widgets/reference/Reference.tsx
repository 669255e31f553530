import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../platform/language';
import { Boundary } from '../../ui/Boundary';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { onDemand } from '../../ui/onDemand';
import { fetchPages } from './pages';

/** The headings in the rules pages that the interface points to. */
export type Topic =
  | 'Making the crew'
  | 'Islands'
  | 'Declaring a conflict'
  | 'Gathering dice'
  | 'Placing dice'
  | 'Outcomes'
  | 'Odds and counsel'
  | 'Checked dice'
  | 'Combat'
  | 'Cheating death'
  | 'Table options'
  | 'The reckoning'
  | 'War of words'
  | 'Feats of the body';

const RuleBook = onDemand(t('The rule book'), () => fetchPages().then(() => import('./RuleBook')), {
  meanwhile: () => <p className="muted">{t('Unrolling the scroll…')}</p>,
});

const useReference = create<{ open: boolean; topic?: Topic }>(() => ({ open: false }));

export function lookUp(topic?: Topic): void {
  useReference.setState({ open: true, topic });
}

export function RuleLink({ topic, children }: { topic?: Topic; children: ReactNode }) {
  return (
    <Button look="quiet" onClick={() => lookUp(topic)}>
      {children}
    </Button>
  );
}

export function Reference() {
  const { open, topic } = useReference();
  if (!open) return null;
  return (
    <Dialog title={t('The rules')} onClose={() => useReference.setState({ open: false })}>
      <Boundary what={t('The rule book')}>
        <RuleBook topic={topic} />
      </Boundary>
    </Dialog>
  );
}
