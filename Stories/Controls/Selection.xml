<stories title="Controls/Selection" tags="stable" layout="width">
  <doc>Switches act at once. A segmented control chooses between two or three views of the same thing.</doc>

  <story name="Switch">
    <arg name="on" type="bool" value="true"/>
    <LMRowView layoutMargins="{space.l}" verticalAlignment="center">
      <UILabel text="@delayAlerts" font="{type.text}" numberOfLines="0" weight="1"/>
      <UISwitch id="alerts" on="$on" accessibilityLabel="@delayAlerts" onValueChanged="toggleAlerts"/>
    </LMRowView>
  </story>

  <story name="Segments">
    <accept rule="truncated" id="trip" reason="Segments share their width equally; German loses a word only at 320 pt."/>
    <LMColumnView layoutMargins="{space.l}">
      <UISegmentedControl id="trip" selectedSegmentIndex="1">
        <segment title="@oneWay"/>
        <segment title="@return"/>
        <segment title="@dayPass"/>
      </UISegmentedControl>
    </LMColumnView>
  </story>
</stories>
