import { usePreferences } from './preferences';

export function followTheme(): void {
  const light = matchMedia('(prefers-color-scheme: light)');
  function apply(): void {
    document.documentElement.dataset.theme = usePreferences.getState().theme ?? (light.matches ? 'day' : 'night');
  }
  light.onchange = apply;
  usePreferences.subscribe(apply);
  apply();
}
