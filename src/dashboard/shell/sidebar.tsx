import {
  ActionIcon,
  Burger,
  Group,
  Select,
  Text,
  Tooltip,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  Activity,
  Boxes,
  Braces,
  Grid3x3,
  ListChecks,
  ListTree,
  LogOut,
  Moon,
  ScanText,
  Shapes,
  Sun,
  TextCursorInput,
  type LucideIcon,
} from 'lucide-react';
import { use, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { forgetKey } from '../client/api-key.js';
import { wordsOf } from '../parts/format.js';
import { addressOf, useAddress, useDomain } from './address.js';
import { Logo } from './logo.js';
import classes from './shell.module.css';
import { useDomainNames } from './use-domain-names.js';
import { ViewerContext } from './viewer.js';

interface Section {
  path: string;
  name: string;
  icon: LucideIcon;
}

const SERVER_SECTIONS: Section[] = [
  { path: '/', name: 'Extract', icon: ScanText },
  { path: '/activity', name: 'Activity', icon: Activity },
];

const DOMAIN_SECTIONS: Section[] = [
  { path: '/forms', name: 'Forms', icon: TextCursorInput },
  { path: '/review', name: 'Review', icon: ListChecks },
  { path: '/models', name: 'Models', icon: Boxes },
  { path: '/match', name: 'Matching', icon: Grid3x3 },
  { path: '/concepts', name: 'Concepts', icon: Shapes },
  { path: '/documents', name: 'Documents', icon: ListTree },
];

export function Sidebar(): ReactNode {
  const [path, navigate] = useLocation();
  const [address, domain, names] = [useAddress(), useDomain(), useDomainNames()];
  const [opened, menu] = useDisclosure();
  const present = `/${path.split('/')[1]}`;
  const linkTo = ({ path, name, icon: Icon }: Section): ReactNode => (
    <Link
      key={path}
      className={classes.link}
      href={address(path)}
      onClick={menu.close}
      aria-current={path === present ? 'page' : undefined}
    >
      <Icon size={17} />
      {name}
    </Link>
  );
  return (
    <nav className={classes.sidebar} aria-label="Sections" data-opened={opened || undefined}>
      <header className={classes.header}>
        <Logo />
        <Burger
          className={classes.burger}
          size="sm"
          aria-label="Menu"
          aria-expanded={opened}
          opened={opened}
          onClick={menu.toggle}
        />
      </header>
      {SERVER_SECTIONS.map(linkTo)}
      <Select
        className={classes.domain}
        label="Domain"
        size="sm"
        data={[...new Set([...names, domain])]}
        value={domain}
        onChange={(name) => navigate(addressOf(present, { domain: name }))}
        searchable={names.length > 8}
      />
      {DOMAIN_SECTIONS.map(linkTo)}
      <Footer />
    </nav>
  );
}

function Footer(): ReactNode {
  const viewer = use(ViewerContext);
  const { setColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  return (
    <Group className={classes.footer} gap={2} wrap="nowrap">
      {viewer?.authenticated && (
        <Text component="div" miw={0} flex={1} pl={8}>
          <Text fw={550} truncate>
            {viewer.name}
          </Text>
          <Text size="xs" c="dimmed">
            {wordsOf(viewer.role)}
          </Text>
        </Text>
      )}
      <Tool name="Explore the API" icon={Braces} onClick={() => open('/graphql')} />
      <Tool name={`Use ${other} colours`} icon={other === 'dark' ? Moon : Sun} onClick={() => setColorScheme(other)} />
      {viewer?.authenticated && <Tool name="Sign out" icon={LogOut} onClick={signOut} />}
    </Group>
  );
}

function Tool({ name, icon: Icon, onClick }: { name: string; icon: LucideIcon; onClick(): void }): ReactNode {
  return (
    <Tooltip label={name}>
      <ActionIcon variant="subtle" color="gray" size={30} aria-label={name} onClick={onClick}>
        <Icon size={16} />
      </ActionIcon>
    </Tooltip>
  );
}

function signOut(): void {
  forgetKey();
  location.reload();
}
