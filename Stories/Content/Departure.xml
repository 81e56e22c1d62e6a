<?properties {
  "card": {"layoutMargins": 16, "spacing": 16, "layer.cornerRadius": 16, "backgroundColor": "secondarySystemBackground"},
  "time": {"font": "title2-Bold"},
  "place": {"font": "subheadline", "textColor": "secondaryLabel", "numberOfLines": 0},
  "tag": {"layoutMargins": "3 10", "layer.cornerRadius": 12}
}?>
<stories title="Content/Departure" tags="stable" layout="width">
  <doc>One crossing, as search results and tickets show it.</doc>

  <story name="On time">
    <LMColumnView class="card">
      <LMRowView verticalAlignment="center">
        <LMColumnView spacing="2" weight="1" horizontalAlignment="leading">
          <UILabel class="time" text="09:40"/>
          <UILabel class="place" text="@northQuay"/>
        </LMColumnView>
        <UIImageView systemImage="arrow.forward" tintColor="systemIndigo"/>
        <LMColumnView spacing="2" weight="1" horizontalAlignment="trailing">
          <UILabel class="time" text="10:25"/>
          <UILabel class="place" text="@sealIsland"/>
        </LMColumnView>
      </LMRowView>
      <LMSpacer height="0.5" backgroundColor="separator"/>
      <LMRowView verticalAlignment="center">
        <LMRowView class="tag" backgroundColor="#34C75933">
          <UILabel text="@onTime" font="subheadline-Semibold" numberOfLines="0"/>
        </LMRowView>
        <LMSpacer/>
        <UILabel text="€14.50" font="headline"/>
      </LMRowView>
    </LMColumnView>
  </story>
</stories>
