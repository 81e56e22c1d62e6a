<stories title="Controls/Bars">
  <doc>The bars at the top and the bottom of a screen.</doc>

  <story name="Navigation">
    <UINavigationBar title="@booking" backItem.title="@today" tintColor="{color.accent}">
      <item type="action"/>
    </UINavigationBar>
  </story>

  <story name="Search">
    <UISearchBar placeholder="@findPort" tintColor="{color.accent}"/>
  </story>

  <story name="Toolbar">
    <UIToolbar tintColor="{color.accent}">
      <item title="@share"/>
      <item type="flexibleSpace"/>
      <item title="@save"/>
    </UIToolbar>
  </story>

  <story name="Tabs">
    <arg name="tab" options="today, travel, booking"/>
    <UITabBar selectedItem="$tab" tintColor="{color.accent}" unselectedItemTintColor="{color.text.note}">
      <item name="today" title="@today" systemImage="clock"/>
      <item name="travel" title="@travel" systemImage="map"/>
      <item name="booking" title="@booking" systemImage="doc" badgeValue="2"/>
    </UITabBar>
  </story>
</stories>
