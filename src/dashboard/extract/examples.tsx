import { Text, ThemeIcon, UnstyledButton } from '@mantine/core';
import { Plane, ShoppingCart, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import checkout from '../../../examples/checkout.html';
import flightSearch from '../../../examples/flight-search.html';
import signUp from '../../../examples/sign-up.html';
import { Columns } from '../parts/layout.js';
import classes from './extract.module.css';

const EXAMPLES = [
  {
    key: 'flight-search.html',
    html: flightSearch,
    icon: Plane,
    name: 'Flight search',
    note: 'No caption is linked to its field.',
  },
  {
    key: 'checkout.html',
    html: checkout,
    icon: ShoppingCart,
    name: 'Checkout',
    note: 'A table, with a field that a tick reveals.',
  },
  {
    key: 'sign-up.html',
    html: signUp,
    icon: UserPlus,
    name: 'Sign-up',
    note: 'No form element, and captions moved by CSS.',
  },
];

interface ExamplesProps {
  disabled: boolean;
  onPick(page: { key: string; html: string }): void;
}

export function Examples({ disabled, onPick }: ExamplesProps): ReactNode {
  return (
    <Columns narrowest={200}>
      {EXAMPLES.map(({ key, html, icon: Icon, name, note }) => (
        <UnstyledButton key={key} className={classes.example} disabled={disabled} onClick={() => onPick({ key, html })}>
          <ThemeIcon component="span" variant="light" size={34} mb="xs">
            <Icon size={18} />
          </ThemeIcon>
          <Text span fw={600}>
            {name}
          </Text>
          <Text span c="dimmed">
            {note}
          </Text>
        </UnstyledButton>
      ))}
    </Columns>
  );
}
