import { createTheme } from '@mantine/core';

const CLOSE = { 'aria-label': 'Close' };

export const theme = createTheme({
  primaryColor: 'indigo',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 550, fz: 12, lts: 0, px: 7 } },
    Button: { defaultProps: { fw: 550 } },
    // Locking the scroll writes a <style> element.
    Modal: { defaultProps: { lockScroll: false, centered: true, closeButtonProps: CLOSE } },
    Notification: { defaultProps: { withBorder: true, closeButtonProps: CLOSE } },
    Select: { defaultProps: { allowDeselect: false, checkIconPosition: 'right' } },
    Table: { defaultProps: { horizontalSpacing: 'md', verticalSpacing: 9 } },
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
    Tooltip: { defaultProps: { openDelay: 300, multiline: true, maw: 360, fz: 'xs' } },
  },
});
