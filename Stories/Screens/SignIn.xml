<?properties {"field": {"font": "{type.text}", "borderStyle": "roundedRect", "minimumHeight": 44}}?>
<stories title="Screens/Sign in" tags="stable" layout="screen">
  <doc>The first screen that a passenger sees.</doc>

  <story name="Default">
    <LMScrollView fitToWidth="true" backgroundColor="{color.fill.page}" tintColor="{color.accent}">
      <LMColumnView layoutMargins="{space.xl}" spacing="12">
        <UILabel text="@welcome" font="{type.display}" numberOfLines="0"/>
        <UILabel text="@welcomeDetail" font="{type.text}" textColor="{color.text.note}" numberOfLines="0" bottomSpacing="12"/>
        <UITextField id="email" class="field" placeholder="@email"/>
        <UITextField id="password" class="field" placeholder="@password" secureTextEntry="true"/>
        <LMRowView horizontalAlignment="trailing">
          <UIButton configuration="plain" title="@forgotPassword"/>
        </LMRowView>
        <UIButton id="signIn" configuration="filled" titleColor="{color.text.onAccent}" configuration.buttonSize="large" title="@signIn"
                  topSpacing="12" onPrimaryActionTriggered="signIn"/>
      </LMColumnView>
    </LMScrollView>
  </story>
</stories>
