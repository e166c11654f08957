<property>
  <askingPrice>$289,500</askingPrice>
  <contact_telephone>555-0142</contact_telephone>
  <addr>77 Mill Lane, Dover</addr>
</property>
