<?properties {
  "card": {"layoutMargins": "{space.l}", "spacing": 16, "layer.cornerRadius": "{radius.card}", "backgroundColor": "{color.fill.card}"},
  "time": {"font": "{type.heading}", "adjustsFontSizeToFitWidth": true, "minimumScaleFactor": 0.5},
  "place": {"font": "{type.note}", "textColor": "{color.text.note}", "numberOfLines": 0}
}?>
<stories title="Content/Departure" tags="stable" layout="width">
  <doc>One crossing, as search results show it. The badge is a Swift view.</doc>

  <story name="On time">
    <arg name="status" options="onTime, delayed, cancelled"/>
    <LMColumnView class="card">
      <LMRowView verticalAlignment="center">
        <LMColumnView spacing="2" weight="1">
          <UILabel class="time" text="09:40"/>
          <UILabel class="place" text="@northQuay"/>
        </LMColumnView>
        <UIImageView systemImage="arrow.forward" tintColor="{color.accent}"/>
        <LMColumnView spacing="2" weight="1">
          <UILabel class="time" text="10:25" textAlignment="trailing"/>
          <UILabel class="place" text="@sealIsland" textAlignment="trailing"/>
        </LMColumnView>
      </LMRowView>
      <LMSpacer height="0.5" backgroundColor="{color.line}"/>
      <LMRowView verticalAlignment="center">
        <Badge status="$status"/>
        <LMSpacer/>
        <UILabel text="€14.50" font="{type.strong}"/>
      </LMRowView>
    </LMColumnView>
  </story>
</stories>
