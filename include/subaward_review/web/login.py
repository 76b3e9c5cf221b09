"""Airflow's login and roles. Whoever may read the nightly DAG may look, and whoever may edit it may record."""

from typing import Annotated, Any

from airflow.api_fastapi.core_api.security import get_user, requires_access_dag
from airflow.configuration import conf
from fastapi import Depends, HTTPException, Request

from subaward_review.web.visit import DAG_ID, Visitor


def airflow_login(request: Request, user: Annotated[Any, Depends(get_user)]) -> Visitor:
    requires_access_dag("GET", param_dag_id=DAG_ID)(request, user)
    try:
        requires_access_dag("PUT", param_dag_id=DAG_ID)(request, user)
    except HTTPException:
        return Visitor(user.get_name(), may_edit=False)
    return Visitor(user.get_name(), may_edit=True)


def airflow_secret() -> str:
    """The same on every API server, so a form from one is accepted by another."""
    return conf.get_mandatory_value("api", "secret_key")
