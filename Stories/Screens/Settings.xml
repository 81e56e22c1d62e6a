<stories title="Screens/Settings" tags="stable">
  <doc>A grouped table with each kind of accessory.</doc>

  <story name="Default">
    <LMTableView style="insetGroupedTableView" tintColor="{color.accent}">
      <sectionHeader title="@travel"/>
      <UITableViewCell style="value1TableViewCell" imageView.systemImage="house" textLabel.text="@homePort"
                       detailTextLabel.text="@northQuay" accessoryType="disclosureIndicator"/>
      <UITableViewCell imageView.systemImage="bell" textLabel.text="@delayAlerts">
        <UISwitch on="true" accessibilityLabel="@delayAlerts"/>
      </UITableViewCell>
      <UITableViewCell imageView.systemImage="envelope" textLabel.text="@receipts">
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
