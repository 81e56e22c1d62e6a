<?properties {"field": {"font": "body", "borderStyle": "roundedRect", "minimumHeight": 44}}?>
<stories title="Screens/Sign in" tags="stable" layout="screen">
  <doc>The first screen that a passenger sees.</doc>

  <story name="Default">
    <LMScrollView fitToWidth="true" backgroundColor="systemBackground" tintColor="systemIndigo">
      <LMColumnView layoutMargins="24" spacing="12">
        <UILabel text="@welcome" font="largeTitle-Bold" numberOfLines="0"/>
        <UILabel text="@welcomeDetail" font="body" textColor="secondaryLabel" numberOfLines="0" bottomSpacing="12"/>
        <UITextField id="email" class="field" placeholder="@email"/>
        <UITextField id="password" class="field" placeholder="@password" secureTextEntry="true"/>
        <LMRowView horizontalAlignment="trailing">
          <UIButton configuration="plain" title="@forgotPassword"/>
        </LMRowView>
        <UIButton id="signIn" configuration="filled" configuration.buttonSize="large" title="@signIn"
                  topSpacing="12" onPrimaryActionTriggered="signIn"/>
      </LMColumnView>
    </LMScrollView>
  </story>
</stories>
