import css from './conflict.module.css';

const STEPS = ['Declare', 'Gather dice', 'Place', 'Reveal', 'Narrate'] as const;

export function Progress({ at }: { at: (typeof STEPS)[number] }) {
  return (
    <ol className={css.progress} aria-label="Steps of a conflict">
      {STEPS.map((step) => (
        <li key={step} aria-current={step === at ? 'step' : undefined}>
          {step}
        </li>
      ))}
    </ol>
  );
}
