import css from './epic.module.css';

export function Waiting({ children }: { children: string }) {
  return (
    <p role="status" className={`epithet muted ${css.waiting}`}>
      {children}
    </p>
  );
}
