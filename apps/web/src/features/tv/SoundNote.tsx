import { useEffect, useState } from 'react';
import { t } from '../../platform/language';
import { fetchAhead } from '../../platform/lazy-module';
import { usePreferences } from '../../platform/preferences';
import { startSound } from '../../platform/sound';
import { SoundSwitch } from '../alerts/SoundSwitch';

/** Tries for sound with no gesture, and says so while there is none. */
export function SoundNote() {
  const wanted = usePreferences(({ sound }) => sound);
  const [running, setRunning] = useState(true);
  useEffect(() => {
    const audio = wanted && startSound();
    if (!audio) return;
    // The sounds are among what is fetched while idle.
    void fetchAhead();
    const note = () => setRunning(audio.state === 'running');
    note();
    audio.addEventListener('statechange', note);
    return () => audio.removeEventListener('statechange', note);
  }, [wanted]);
  if (!wanted) return <SoundSwitch />;
  return !running && <small className="muted">{t('No sound until you click or press a key here')}</small>;
}
