<?properties {
  "page": {"layoutMargins": "{space.xl}", "spacing": "{space.m}", "horizontalAlignment": "center", "tintColor": "{color.accent}"},
  "centered": {"numberOfLines": 0, "textAlignment": "center"}
}?>
<stories title="Content/Empty state" tags="stable" layout="width">
  <doc>Says why there is nothing to see, and offers the way forward.</doc>

  <story name="No tickets">
    <LMColumnView class="page">
      <UIImageView systemImage="tag" symbolFont="{type.display}"/>
      <UILabel class="centered" text="@noTickets" font="{type.heading}"/>
      <UILabel class="centered" text="@noTicketsDetail" font="{type.text}" textColor="{color.text.note}"/>
      <UIButton configuration="tinted" configuration.buttonSize="large" title="@book"/>
    </LMColumnView>
  </story>

  <story name="Offline">
    <LMColumnView class="page">
      <UIImageView systemImage="wifi.slash" symbolFont="{type.display}"/>
      <UILabel class="centered" text="@offline" font="{type.heading}"/>
      <UIButton configuration="tinted" configuration.buttonSize="large" title="@retry"/>
    </LMColumnView>
  </story>
</stories>
