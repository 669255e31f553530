import { create } from 'qrcode';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { copyField } from '../../platform/clipboard';
import { t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/fields';
import css from '../../widgets/seats/seats.module.css';

const QUIET_ZONE = 3;

export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = create(text, { errorCorrectionLevel: 'L' }).modules;
    const squares = [...data].map((dark, at) => (dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ''));
    return { size: size + 2 * QUIET_ZONE, path: squares.join('') };
  }, [text]);
  return (
    <svg className={css.code} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#f4e8d2" />
      <path d={path} transform={`translate(${QUIET_ZONE} ${QUIET_ZONE})`} fill="#170a13" />
    </svg>
  );
}

type Props = {
  label: string;
  url: string;
  audience: string;
  meaning: string;
  /** False for a link that nobody would open with a camera. */
  scanned?: boolean;
  children?: ReactNode;
};

export function SharedLink({ label, url, audience, meaning, scanned = true, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState({ url, text: '' });

  async function copy() {
    const copied = await copyField(field.current);
    setResult({ url, text: copied ? t('Copied.') : t('The link is selected. Copy it with Ctrl+C, or a long press.') });
  }

  return (
    <div className={`inset ${css.link}`}>
      <div className="stack">
        <Field label={label}>
          {(id) => <input id={id} ref={field} readOnly value={url} onFocus={(event) => event.target.select()} />}
        </Field>
        <div className="row">
          <Button onClick={copy} aria-label={t('Copy for {audience}', { audience })}>
            {t('Copy')}
          </Button>
          {'share' in navigator && (
            <Button
              aria-label={t('Share for {audience}', { audience })}
              onClick={() => void navigator.share({ url }).catch(() => {})}
            >
              {t('Share')}
            </Button>
          )}
          {children}
          <span role="status" className="wanderlust">
            {result.url === url && result.text}
          </span>
        </div>
        <p className="muted small">{meaning}</p>
      </div>
      {scanned && <QrCode text={url} label={t('QR code for {audience}', { audience })} />}
    </div>
  );
}
