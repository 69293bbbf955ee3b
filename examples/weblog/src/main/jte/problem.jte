@param String message
<p>${message}</p>
