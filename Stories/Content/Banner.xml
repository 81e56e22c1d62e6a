<?properties {
  "banner": {"layoutMargins": 16, "spacing": 12, "verticalAlignment": "top", "layer.cornerRadius": 12, "layer.borderWidth": 1},
  "title": {"font": "headline", "numberOfLines": 0},
  "message": {"font": "body", "numberOfLines": 0}
}?>
<stories title="Content/Banner" tags="stable" layout="width">
  <doc>News about a crossing. The symbol carries the meaning as well as the colour does.</doc>

  <story name="Warning">
    <LMRowView class="banner" layer.borderColor="systemOrange" backgroundColor="#FF950022">
      <UIImageView systemImage="exclamationmark.triangle" tintColor="systemOrange"/>
      <LMColumnView weight="1" spacing="4">
        <UILabel class="title" text="@roughSea"/>
        <UILabel class="message" text="@roughSeaDetail"/>
      </LMColumnView>
    </LMRowView>
  </story>

  <story name="Success">
    <LMRowView class="banner" layer.borderColor="systemGreen" backgroundColor="#34C75922">
      <UIImageView systemImage="checkmark.circle.fill" tintColor="systemGreen"/>
      <LMColumnView weight="1" spacing="4">
        <UILabel class="title" text="@booked"/>
        <UILabel class="message" text="@bookedDetail"/>
      </LMColumnView>
    </LMRowView>
  </story>
</stories>
