<stories title="Screens/Settings" tags="stable">
  <doc>A grouped table with each kind of accessory.</doc>

  <story name="Default">
    <accept rule="truncated" id="port" reason="As in Settings on iOS, the value gives way, and is whole on the next screen."/>
    <LMTableView style="insetGroupedTableView" tintColor="{color.accent}">
      <sectionHeader title="@travel"/>
      <UITableViewCell id="port" style="value1TableViewCell" imageView.systemImage="house" textLabel.text="@homePort"
                       detailTextLabel.text="@northQuay" accessoryType="disclosureIndicator"/>
      <UITableViewCell imageView.systemImage="bell" textLabel.text="@delayAlerts">
        <UISwitch on="true" accessibilityLabel="@delayAlerts"/>
      </UITableViewCell>
      <UITableViewCell imageView.systemImage="envelope" textLabel.text="@receipts" textLabel.numberOfLines="0">
        <UISwitch accessibilityLabel="@receipts"/>
      </UITableViewCell>

      <?sectionBreak?>
      <?sectionSelectionMode singleCheckmark?>
      <sectionHeader title="@seat"/>
      <UITableViewCell textLabel.text="@sunDeck" checked="true"/>
      <UITableViewCell textLabel.text="@lounge"/>
      <sectionFooter title="@seatDetail"/>
    </LMTableView>
  </story>
</stories>
