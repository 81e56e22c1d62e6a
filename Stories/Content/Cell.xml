<stories title="Content/Cell" tags="stable">
  <doc>UIKit's own cells. At the accessibility sizes a value moves under its title.</doc>

  <story name="Subtitle">
    <UITableViewCell style="subtitleTableViewCell" imageView.systemImage="mappin" imageView.tintColor="{color.accent}"
                     textLabel.text="@sealIsland" detailTextLabel.text="@everyHour" accessoryType="disclosureIndicator"/>
  </story>

  <story name="Value">
    <UITableViewCell style="value1TableViewCell" textLabel.text="@homePort" detailTextLabel.text="@northQuay"
                     accessoryType="disclosureIndicator"/>
  </story>
</stories>
