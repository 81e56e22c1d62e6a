<?properties {
  "field": {"font": "body", "borderStyle": "roundedRect", "minimumHeight": 44},
  "caption": {"font": "footnote", "textColor": "secondaryLabel", "numberOfLines": 0}
}?>
<stories title="Controls/Text field" tags="stable" layout="width">
  <doc>A field always has a caption, because a placeholder is gone as soon as someone types.</doc>

  <story name="Empty">
    <LMColumnView layoutMargins="16" spacing="4">
      <UILabel class="caption" text="@email"/>
      <UITextField id="email" class="field" placeholder="name@example.com" accessibilityLabel="@email"/>
    </LMColumnView>
  </story>

  <story name="Secure">
    <LMColumnView layoutMargins="16" spacing="4">
      <UILabel class="caption" text="@password"/>
      <UITextField id="password" class="field" text="high water" secureTextEntry="true" accessibilityLabel="@password"/>
    </LMColumnView>
  </story>

  <story name="Invalid">
    <LMColumnView layoutMargins="16" spacing="4">
      <UILabel class="caption" text="@email"/>
      <UITextField id="email" class="field" text="name@example" layer.borderWidth="1" layer.borderColor="systemRed"
                   rightViewMode="always" accessibilityLabel="@email">
        <?rightView?>
        <UIImageView systemImage="exclamationmark.triangle" tintColor="systemRed"/>
      </UITextField>
      <UILabel class="caption" text="@emailInvalid" textColor="systemRed"/>
    </LMColumnView>
  </story>
</stories>
