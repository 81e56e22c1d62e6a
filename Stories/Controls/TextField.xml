<?properties {
  "field": {"font": "{type.text}", "borderStyle": "roundedRect", "minimumHeight": 44},
  "caption": {"font": "{type.note}", "textColor": "{color.text.note}", "numberOfLines": 0}
}?>
<stories title="Controls/Text field" tags="stable" layout="width">
  <doc>A field always has a caption, because a placeholder is gone as soon as someone types.</doc>

  <story name="Empty">
    <LMColumnView layoutMargins="{space.l}" spacing="4">
      <UILabel class="caption" text="@email"/>
      <UITextField id="email" class="field" placeholder="name@example.com" accessibilityLabel="@email"/>
    </LMColumnView>
  </story>

  <story name="Secure">
    <LMColumnView layoutMargins="{space.l}" spacing="4">
      <UILabel class="caption" text="@password"/>
      <UITextField id="password" class="field" text="high water" secureTextEntry="true" accessibilityLabel="@password"/>
    </LMColumnView>
  </story>

  <story name="Invalid">
    <LMColumnView layoutMargins="{space.l}" spacing="4">
      <UILabel class="caption" text="@email"/>
      <UITextField id="email" class="field" text="name@example" layer.border="{border.invalid}"
                   rightViewMode="always" accessibilityLabel="@email">
        <?rightView?>
        <UIImageView systemImage="exclamationmark.triangle" tintColor="{color.text.danger}"/>
      </UITextField>
      <UILabel class="caption" text="@emailInvalid" textColor="{color.text.danger}"/>
    </LMColumnView>
  </story>
</stories>
