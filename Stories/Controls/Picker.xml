<stories title="Controls/Picker">
  <doc>Wheels, for a choice among many. Dates follow the locale.</doc>

  <story name="Ticket">
    <LMPickerView>
      <row title="@oneWay"/>
      <row title="@return" selected="true"/>
      <row title="@dayPass"/>
      <?componentSeparator?>
      <row title="@dog"/>
      <row title="@bicycle" selected="true"/>
      <row title="@car"/>
    </LMPickerView>
  </story>

  <story name="Date">
    <arg name="mode" options="date, time, dateAndTime, countDownTimer"/>
    <UIDatePicker datePickerMode="$mode" date="2025-08-14T09:40" minuteInterval="5"/>
  </story>
</stories>
