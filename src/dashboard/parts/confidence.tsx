import { Badge } from '@mantine/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPercent } from './format.js';

/** `ink` is drawn over pictures of pages, so it is the same in light and dark. */
export const GRADES = {
  sure: { name: '90% or more', color: 'teal', ink: '#059669' },
  unsure: { name: '60–90%', color: 'yellow', ink: '#d97706' },
  doubtful: { name: 'Under 60%', color: 'red', ink: '#e11d48' },
  reviewed: { name: 'Reviewed', color: 'indigo', ink: '#6366f1' },
};

export interface Certainty {
  confidence: number;
  /** A person has corrected or confirmed it. */
  reviewed?: boolean;
}

export function gradeOf({ confidence, reviewed }: Certainty): (typeof GRADES)['sure'] {
  if (reviewed) return GRADES.reviewed;
  if (confidence >= 0.9) return GRADES.sure;
  return confidence >= 0.6 ? GRADES.unsure : GRADES.doubtful;
}

export function ConfidenceBadge(certainty: Certainty): ReactNode {
  const { confidence, reviewed } = certainty;
  return (
    <Badge component="span" color={gradeOf(certainty).color} flex="none" leftSection={reviewed && <Check size={12} />}>
      {reviewed ? 'Reviewed' : formatPercent(confidence)}
    </Badge>
  );
}
