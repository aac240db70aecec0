import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  slots: { insightsLead: [{ order: 10, component: lazy(() => import('./DiagnosisPanel')) }] },
} satisfies Feature;
