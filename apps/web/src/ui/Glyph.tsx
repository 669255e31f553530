import css from './glyph.module.css';

/** A button's sign and its name. A narrow header shows only the sign. */
export function Glyph({ path, children }: { path: string; children: string }) {
  return (
    <>
      <svg className={css.glyph} viewBox="0 0 22 22" aria-hidden="true">
        <path d={path} />
      </svg>
      <span className={css.word}>{children}</span>
    </>
  );
}
