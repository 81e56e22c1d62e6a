<?properties {
  "banner": {"layoutMargins": "{space.l}", "spacing": 12, "verticalAlignment": "top", "layer.cornerRadius": "{radius.card}", "layer.borderWidth": 1},
  "title": {"font": "{type.strong}", "numberOfLines": 0},
  "message": {"font": "{type.text}", "numberOfLines": 0}
}?>
<stories title="Content/Banner" tags="stable" layout="width">
  <doc>News about a crossing. The symbol carries the meaning as well as the colour does.</doc>

  <story name="Warning">
    <LMRowView class="banner" layer.borderColor="{color.text.warning}" backgroundColor="{color.fill.warning}">
      <UIImageView systemImage="exclamationmark.triangle" tintColor="{color.text.warning}"/>
      <LMColumnView weight="1" spacing="4">
        <UILabel class="title" text="@roughSea"/>
        <UILabel class="message" text="@roughSeaDetail"/>
      </LMColumnView>
    </LMRowView>
  </story>

  <story name="Success">
    <LMRowView class="banner" layer.borderColor="{color.text.success}" backgroundColor="{color.fill.success}">
      <UIImageView systemImage="checkmark.circle.fill" tintColor="{color.text.success}"/>
      <LMColumnView weight="1" spacing="4">
        <UILabel class="title" text="@booked"/>
        <UILabel class="message" text="@bookedDetail"/>
      </LMColumnView>
    </LMRowView>
  </story>

  <story name="Failure">
    <LMRowView class="banner" layer.borderColor="{color.text.danger}" backgroundColor="{color.fill.danger}">
      <UIImageView systemImage="xmark.circle.fill" tintColor="{color.text.danger}"/>
      <LMColumnView weight="1" spacing="4">
        <UILabel class="title" text="@failed"/>
        <UILabel class="message" text="@failedDetail"/>
      </LMColumnView>
    </LMRowView>
  </story>
</stories>
