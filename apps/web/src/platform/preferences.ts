import { create } from 'zustand';
import { localStore } from './storage';

/** With no `theme` or `language`, the page follows the system's choice. */
type Preferences = {
  sound: boolean;
  notify: boolean;
  lessons: boolean;
  handset?: boolean;
  theme?: 'day' | 'night';
  language?: string;
};

/** What this browser wants at every table. */
export const usePreferences = create<Preferences>(() => ({
  sound: true,
  notify: false,
  lessons: true,
  ...localStore.read<Preferences>('alerts'),
}));

usePreferences.subscribe((preferences) => localStore.write('alerts', preferences));
